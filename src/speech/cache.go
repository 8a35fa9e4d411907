package speech

import (
	"slices"
	"sync"
)

// mostCached is in samples: 2 MB, or 47 seconds.
const mostCached = 1 << 20

// cache keeps the clips that were used last.
type cache struct {
	mutex sync.Mutex
	// entries ends with the latest used.
	entries []entry
	samples int
}

type entry struct {
	part Part
	clip Clip
}

func (c *cache) find(part Part) (Clip, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	i := slices.IndexFunc(c.entries, func(e entry) bool { return e.part == part })
	if i < 0 {
		return nil, false
	}
	found := c.entries[i]
	c.entries = append(slices.Delete(c.entries, i, i+1), found)
	return found.clip, true
}

func (c *cache) add(part Part, clip Clip) {
	if len(clip) == 0 || len(clip) > mostCached {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries = append(c.entries, entry{part, clip})
	c.samples += len(clip)
	for c.samples > mostCached {
		c.samples -= len(c.entries[0].clip)
		c.entries = slices.Delete(c.entries, 0, 1)
	}
}
