package wardrobe

import (
	"sync"

	"compuclick/src/draw"
)

// cacheSize is several times the most robots that one screen shows.
const cacheSize = 128

// cache keeps the pictures that were last asked for: at least cacheSize, and at most twice that.
type cache[Key comparable] struct {
	lock          sync.Mutex
	recent, older map[Key]*draw.Art
}

func (c *cache[Key]) get(key Key, build func(Key) *draw.Art) *draw.Art {
	c.lock.Lock()
	defer c.lock.Unlock()
	if art := c.recent[key]; art != nil {
		return art
	}
	art := c.older[key]
	if art == nil {
		art = build(key)
	}
	if c.recent == nil || len(c.recent) == cacheSize {
		c.recent, c.older = map[Key]*draw.Art{}, c.recent
	}
	c.recent[key] = art
	return art
}
