package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/mix"
	"compuclick/src/tools/compose/score"
)

// kind is a class of sound. Its folder has the same name under assets/sheet and under assets.
type kind struct {
	folder  string
	mix     func(score.Score) (audio.Stereo, error)
	quality vorbisQuality
}

var (
	themes  = kind{folder: "music", mix: mix.Loop, quality: 3}
	effects = kind{folder: "sounds", mix: mix.Effect, quality: 5}
)

const (
	// smallQuality is for the Journey's themes, which are many, and for any theme over longTheme.
	smallQuality vorbisQuality = 1
	longTheme    audio.Seconds = 75
)

// piece is one score and the file made from it.
type piece struct {
	kind
	assets, name string
}

func findPieces(assets string) ([]piece, error) {
	sheets := filepath.Join(assets, "sheet")
	var pieces []piece
	for _, k := range []kind{themes, effects} {
		files, err := fs.Glob(os.DirFS(sheets), k.folder+"/*.sheet")
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			pieces = append(pieces, piece{k, assets, strings.TrimSuffix(path.Base(file), ".sheet")})
		}
	}
	if len(pieces) == 0 {
		return nil, fmt.Errorf("no scores in %s; run this from the repository root", sheets)
	}
	return pieces, nil
}

// takesLayers reports whether the piece is a theme that the layers may be played over.
func (p piece) takesLayers() bool {
	return p.folder == themes.folder && strings.HasPrefix(p.name, "journey-")
}

func (p piece) oggPath() string { return filepath.Join(p.assets, p.folder, p.name+".ogg") }

func (p piece) sheetPath() string { return path.Join("sheet", p.folder, p.name+".sheet") }

func (p piece) load() (score.Score, error) { return score.Load(os.DirFS(p.assets), p.sheetPath()) }

// render writes the piece's file and reports its figures.
func (p piece) render(report io.Writer) error {
	written, err := p.load()
	if err != nil {
		return err
	}
	sound, err := p.mix(written)
	if err != nil {
		return fmt.Errorf("%s: %w", p.sheetPath(), err)
	}
	quality := p.quality
	if p.takesLayers() || written.Length > longTheme {
		quality = smallQuality
	}
	ogg, err := encode(sound, quality, fingerprint(written))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(p.oggPath()), 0o755); err != nil {
		return err
	}
	fmt.Fprintf(report, "%-34s %6.2f s  peak %5.1f dBFS  %4d kB\n",
		p.oggPath(), audio.Duration(sound.Frames()), audio.Level(sound.Peak()), len(ogg)/1000)
	return os.WriteFile(p.oggPath(), ogg, 0o644)
}

// fingerprint is a Vorbis comment that identifies a score's notes, mix and instrument settings,
// so that a test can spot a stale file without rendering it. Rounding to eight digits hides
// differences between processors.
func fingerprint(written score.Score) string {
	return fmt.Sprintf("SCORE=%x", sha256.Sum256(fmt.Appendf(nil, "%.8v", written)))
}
