//go:build e2e

package packages

import (
	"path/filepath"
	"strings"
	"testing"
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
