package solver

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// TablesVersion changes whenever WriteTo would write different bytes. With it
// in the cache's file name, two releases never undo each other's work.
const TablesVersion = 1

// ErrDamaged is wrapped by the error for tables that are not exactly what this
// version writes.
const ErrDamaged constantError = "the solver's tables are damaged"

const (
	cacheMagic = "SHUFFPDB"
	// zonesPerChunk makes reads and writes about 64 kB each.
	zonesPerChunk = 100
	zoneBytes     = zoneWords * 8
)

// WriteTo writes the tables, about 35 MB, as ReadTables reads them.
func (t *Tables) WriteTo(w io.Writer) (int64, error) {
	var written int64
	sum := crc32.NewIEEE()
	out := io.MultiWriter(w, sum)
	write := func(data []byte) error {
		n, err := out.Write(data)
		written += int64(n)
		return err
	}
	if err := write(binary.LittleEndian.AppendUint32([]byte(cacheMagic), TablesVersion)); err != nil {
		return written, err
	}
	buffer := make([]byte, 0, zonesPerChunk*zoneBytes)
	for _, db := range []database{t.upper, t.lower} {
		for chunk := range slices.Chunk(db, zonesPerChunk) {
			if err := write(chunk.encode(buffer)); err != nil {
				return written, err
			}
		}
	}
	err := write(binary.LittleEndian.AppendUint32(nil, sum.Sum32()))
	return written, err
}

// ReadTables reads to the end of r. An error is either r's own or wraps
// ErrDamaged.
func ReadTables(r io.Reader) (*Tables, error) {
	sum := crc32.NewIEEE()
	in := io.TeeReader(r, sum)
	if err := readHeader(in); err != nil {
		return nil, err
	}
	g := newGeometry()
	upper, lower := make(database, g.zones), make(database, g.zones)
	buffer := make([]byte, zonesPerChunk*zoneBytes)
	for _, db := range []database{upper, lower} {
		for chunk := range slices.Chunk(db, zonesPerChunk) {
			if err := readFull(in, buffer[:len(chunk)*zoneBytes]); err != nil {
				return nil, err
			}
			chunk.decode(buffer)
		}
	}
	if err := readTrailer(r, sum.Sum32()); err != nil {
		return nil, err
	}
	return newTables(g, upper, lower), nil
}

func readHeader(r io.Reader) error {
	header := make([]byte, len(cacheMagic)+4)
	if err := readFull(r, header); err != nil {
		return err
	}
	if string(header[:len(cacheMagic)]) != cacheMagic {
		return fmt.Errorf("%w: this is some other kind of file", ErrDamaged)
	}
	if version := binary.LittleEndian.Uint32(header[len(cacheMagic):]); version != TablesVersion {
		return fmt.Errorf("%w: they are version %d, not %d", ErrDamaged, version, TablesVersion)
	}
	return nil
}

func readTrailer(r io.Reader, sum uint32) error {
	trailer := make([]byte, 4)
	if err := readFull(r, trailer); err != nil {
		return err
	}
	if binary.LittleEndian.Uint32(trailer) != sum {
		return fmt.Errorf("%w: the checksum is wrong", ErrDamaged)
	}
	switch _, err := io.ReadFull(r, trailer[:1]); {
	case err == nil:
		return fmt.Errorf("%w: something follows their end", ErrDamaged)
	case errors.Is(err, io.EOF):
		return nil
	default:
		return err
	}
}

func readFull(r io.Reader, data []byte) error {
	_, err := io.ReadFull(r, data)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: they are cut short", ErrDamaged)
	}
	return err
}

func (d database) encode(buffer []byte) []byte {
	for z := range d {
		for _, word := range &d[z] {
			buffer = binary.LittleEndian.AppendUint64(buffer, word)
		}
	}
	return buffer
}

func (d database) decode(data []byte) {
	for z := range d {
		for i := range d[z] {
			d[z][i] = binary.LittleEndian.Uint64(data[z*zoneBytes+i*8:])
		}
	}
}
