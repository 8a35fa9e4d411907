// Command icons renders the program's icon for each system into a folder: icons DIR
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"compuclick/src/draw"
	"compuclick/src/raster"
	"compuclick/src/ui"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons DIR")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// pictures holds the icon as a PNG at each size in pixels.
type pictures map[int][]byte

func write(dir string) error {
	rendered, files := pictures{}, map[string][]byte{}
	for _, size := range []int{16, 32, 48, 64, 128, 256, 512} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, raster.Art(ui.AppIcon, float32(size), draw.Color{})); err != nil {
			return err
		}
		rendered[size] = encoded.Bytes()
		files[fmt.Sprintf("%dx%d.png", size, size)] = encoded.Bytes()
	}
	files["compuclick.ico"], files["compuclick.icns"] = rendered.ico(), rendered.icns()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// ico is Windows' container: a directory of entries, then the pictures.
func (p pictures) ico() []byte {
	const headerSize, entrySize = 6, 16
	sizes := []int{16, 32, 48, 64, 256}
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var bodies []byte
	for _, size := range sizes {
		// A side of 256 is written as 0. Then come no palette, one plane and 32 bits.
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(p[size])))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(bodies)))
		bodies = append(bodies, p[size]...)
	}
	return append(directory, bodies...)
}

// icns is macOS's container: chunks of a tag, a length and a picture, inside one more chunk.
func (p pictures) icns() []byte {
	chunk := func(tag string, body []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(body))), body...)
	}
	return chunk("icns", bytes.Join([][]byte{
		chunk("ic11", p[32]), chunk("ic12", p[64]), chunk("ic07", p[128]), chunk("ic08", p[256]), chunk("ic09", p[512]),
	}, nil))
}
