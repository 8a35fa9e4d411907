//go:build e2e

package packages

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"compuclick/src/e2e/driver"
)

func TestTheWindowsProgramsKeepOpenGLOnOldIntelGraphics(t *testing.T) {
	const windows8Point1, windows10 = "1f676c76-80e1-4239-95bb-83d0f6d0da78", "8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a"
	folder := unzip(t)
	for _, name := range []string{"compuclick.exe", "compuclick-console.exe"} {
		program := run(t, "cat", filepath.Join(folder, name))
		expectAll(t, name, program, windows8Point1)
		if strings.Contains(program, windows10) {
			t.Errorf("the manifest of %s names Windows 10", name)
		}
	}
}

func TestWindowsWithNoGraphicsDriverIsTakenToHaveNoGPU(t *testing.T) {
	folder, env := unzip(t), newWine(t)
	prefix := strings.TrimPrefix(env[0], "WINEPREFIX=")
	// Mesa poses as the OpenGL that Windows falls back on.
	env = append(env, "force_gl_renderer=GDI Generic", "MESA_GL_VERSION_OVERRIDE=1.1", "MESA_EXTENSION_MAX_YEAR=1995")
	p := display.Start(t, driver.Launch{Command: []string{"wine", folder + "/compuclick.exe"}, Env: env, Scratch: t.TempDir()})
	defer p.Stop(syscall.SIGKILL)
	if renderer := p.Look().Renderer; renderer != "software" {
		t.Errorf("drawn by %s", renderer)
	}
	remembered := func() bool {
		found, _ := filepath.Glob(prefix + "/drive_c/users/*/AppData/Local/cache/compuclick/no-gpu.txt")
		return len(found) == 1
	}
	if !driver.Eventually(remembered) {
		t.Error("the lack of a GPU is not remembered")
	}
	p.Press("CEM Adventure")
	p.AwaitMessage("OpenGL")
}
