//go:build e2e

package e2e

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
)

func TestANameIsEditedWithTheCaretAndTheClipboard(t *testing.T) {
	p := newHome(t).start()
	p.Press("Playing as Guest")
	p.Press("New player")
	p.AwaitScreen("prompt")
	p.Type("Li Ana")
	p.Keys("shift+Left", "shift+Left", "shift+Left", "ctrl+x", "BackSpace", "Home", "ctrl+v", "space")
	p.Await("the name turned round", func(s driver.Screen) bool { return s.Text(draw.RoleInput) == "Ana Li" })
	p.Keys("Return")
	p.Press("Playing as Ana Li")
}
