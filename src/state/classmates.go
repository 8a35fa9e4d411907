package state

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/worker"
)

// mostPeeks is how many pupils are read at once: enough to hide a share's delay, and few enough that
// one which hangs holds up little.
const mostPeeks = 4

// Classmates reads the options of the pupils whom a screen shows, each of them once.
type Classmates struct {
	folder *Folder
	// options has a key for everyone whose reading has begun.
	options map[school.ID]game.Options
	wanted  []school.ID
	reading int
}

// Classmates returns a reader that has read nobody yet.
func (f *Folder) Classmates() *Classmates {
	return &Classmates{folder: f, options: map[school.ID]game.Options{}}
}

// Options returns a pupil's, or nil until they have been read.
func (c *Classmates) Options(id school.ID) game.Options {
	if current := c.folder.state.Player; current.ID == id {
		return current.Settings().Options
	}
	return c.options[id]
}

// Want says who is in view now. Anyone wanted earlier, whose reading has not begun, is left unread.
func (c *Classmates) Want(ids []school.ID) {
	c.wanted = slices.DeleteFunc(slices.Clone(ids), func(id school.ID) bool {
		_, isBegun := c.options[id]
		return isBegun || id == c.folder.state.Player.ID
	})
	c.readMore()
}

func (c *Classmates) readMore() {
	for c.reading < mostPeeks && len(c.wanted) > 0 {
		id, folder := c.wanted[0], c.folder
		c.wanted, c.options[id] = c.wanted[1:], nil
		c.reading++
		folder.Read(func(*worker.Task) func() {
			options := folder.PeekOptions(id)
			return func() {
				c.options[id] = options
				c.reading--
				c.readMore()
			}
		})
	}
}

// ReadLastClass finds the class of the pupil who was last picked at this computer.
func (f *Folder) ReadLastClass(then func(class string)) {
	f.writes.Go(func(*worker.Task) func() {
		class := f.LastClass()
		return func() { then(class) }
	})
}

// KeepLastClass remembers a class for ReadLastClass.
func (f *Folder) KeepLastClass(class string) {
	f.writes.Go(func(*worker.Task) func() {
		_ = f.SetLastClass(class) // without it, a child has one more button to press
		return nil
	})
}
