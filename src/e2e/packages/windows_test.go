//go:build e2e

package packages

import (
	"debug/pe"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf16"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
)

// unzip puts the Windows download where a teacher in Hong Kong might, and returns its folder.
func unzip(t *testing.T) string {
	t.Helper()
	stick := filepath.Join(t.TempDir(), "USB 手指 of 陳老師")
	run(t, "unzip", "-q", download(t, "*-windows-*.zip"), "-d", stick)
	return only(t, stick+"/*")
}

func wide(text string) string {
	var bytes []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		bytes = append(bytes, byte(unit), byte(unit>>8))
	}
	return string(bytes)
}

func TestTheWindowsProgramsNeedOnlySystemDLLsAndCarryTheirResources(t *testing.T) {
	system := strings.Fields("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm")
	folder := unzip(t)
	expectAll(t, "LICENCES.txt", run(t, "cat", folder+"/LICENCES.txt"), append(licensed, "SDL2_mixer", "FreeType", "mingw")...)
	for name, subsystem := range map[string]uint16{
		"compuclick.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "compuclick-console.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
	} {
		exe, err := pe.NewFile(strings.NewReader(run(t, "cat", filepath.Join(folder, name))))
		if err != nil {
			t.Fatal(err)
		}
		if header, ok := exe.OptionalHeader.(*pe.OptionalHeader64); !ok || header.Subsystem != subsystem {
			t.Errorf("%s is not of subsystem %d", name, subsystem)
		}
		imports, err := exe.ImportedSymbols()
		if err != nil || len(imports) == 0 {
			t.Fatalf("%s has no imports: %v", name, err)
		}
		for _, symbol := range imports {
			if _, dll, _ := strings.Cut(strings.ToLower(symbol), ":"); !slices.Contains(system, strings.TrimSuffix(dll, ".dll")) {
				t.Errorf("%s needs %s", name, symbol)
			}
		}
		resources, err := exe.Section(".rsrc").Data()
		if err != nil {
			t.Fatal(err)
		}
		expectAll(t, name, string(resources), "PerMonitorV2", "\x89PNG", wide("ProductVersion"))
	}
}

// newWine makes a fresh Wine prefix, and returns its environment.
func newWine(t *testing.T) []string {
	t.Helper()
	prefix := t.TempDir()
	env := []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="}
	t.Cleanup(func() { // these end only the prefix's own processes
		_ = display.Command("env", append(env, "wineserver", "--kill")...).Run()
		_ = display.Command("env", append(env, "wineserver", "--wait")...).Run()
	})
	if err := display.Command("env", append(env, "wineboot", "--init")...).Run(); err != nil {
		t.Fatal(err)
	}
	dll := prefix + "/drive_c/windows/system32/bcryptprimitives.dll"
	if _, err := os.Stat(dll); err != nil {
		run(t, "x86_64-w64-mingw32-gcc", "-shared", "-o", dll, "testdata/bcryptprimitives.c", "-ladvapi32")
	}
	return env
}

func keepPicture(t *testing.T, p *driver.Player) {
	t.Helper()
	time.Sleep(time.Second) // the screen fades in
	button, _ := p.Look().Find(draw.RoleButton, "Play again")
	picture := p.Picture()
	if r, g, b, _ := picture.At(driver.Middle(button).X, button.Box[1]+8).RGBA(); picture.Bounds().Dx() != 1280 || g < r || g < b {
		t.Errorf("the picture, %v, has no green Play again button", picture.Bounds())
	}
	file, err := os.Create(filepath.Join(checkout, "build/out/wine.png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, picture), file.Close()); err != nil {
		t.Fatal(err)
	}
}

// visitTheOtherGames proves the solver and the 3D, and comes back to the menu.
func visitTheOtherGames(p *driver.Player) {
	p.Press("Shuffle")
	p.Press("Beginner")
	p.Press("Hint")
	p.AwaitMessage("shortest way")
	p.Press("Exit")
	p.Press("Back")
	p.Press("CEM Adventure")
	for _, label := range []string{"New game", "Start", "Skip"} {
		p.Press(label)
	}
	p.AwaitScreen("adventure/play")
	p.Do("keydown", "w")
	p.AwaitMessage("look around")
	p.Do("keyup", "w", "key", "p")
	p.Press("Menu")
	p.Press("Back")
}

func TestTheWindowsGamePlaysUnderWineFromAStick(t *testing.T) {
	folder, env := unzip(t), newWine(t)
	if err := os.Mkdir(folder+"/data", 0o755); err != nil {
		t.Fatal(err)
	}
	p := display.Start(t, driver.Launch{Command: []string{"wine", folder + "/compuclick.exe"}, Env: env, Scratch: t.TempDir()})
	defer p.Stop(syscall.SIGKILL)
	setRecord(p)
	keepPicture(t, p)
	p.Press("Menu")
	visitTheOtherGames(p)
	p.Press("Quit")
	if _ = p.Process.Wait(); !p.Process.ProcessState.Success() { // Wait itself may only time out on the output
		t.Error(p.Process.ProcessState)
	}
	expectAll(t, "the score file", run(t, "cat", folder+"/data/scores.csv"), "click,easy,3,Ana,")

	printed, err := display.Command("env", append(env, "wine", folder+"/compuclick-console.exe", "scores")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	expectAll(t, "the console twin's scores", string(printed), "click,easy,3,Ana,")

	failing := display.Command("env", append(env, "wine", folder+"/compuclick.exe", "--screen-file", `Q:\no\such\file`)...)
	if code := display.DismissAlert(t, failing); code != 1 {
		t.Errorf("a failure ended with status %d", code)
	}
}
