package main

import (
	"fmt"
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

func (p piece) oggPath() string { return filepath.Join(p.assets, p.folder, p.name+".ogg") }

func (p piece) render() (audio.Stereo, error) {
	file := path.Join("sheet", p.folder, p.name+".sheet")
	written, err := score.Load(os.DirFS(p.assets), file)
	if err != nil {
		return audio.Stereo{}, err
	}
	sound, err := p.mix(written)
	if err != nil {
		return audio.Stereo{}, fmt.Errorf("%s: %w", file, err)
	}
	return sound, nil
}

func (p piece) save(ogg []byte) error {
	if err := os.MkdirAll(filepath.Dir(p.oggPath()), 0o755); err != nil {
		return err
	}
	return os.WriteFile(p.oggPath(), ogg, 0o644)
}
