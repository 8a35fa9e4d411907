package app

import (
	"cmp"
	"fmt"
	"time"

	"compuclick/src/draw"
	"compuclick/src/tier"
)

const (
	statsStep    = 50 * time.Microsecond
	statsBuckets = 2000
)

// FrameStats sums up the frames that were presented. A frame's time is the work from taking
// input to handing over the picture; the rate leaves out the time that a screen was at rest.
type FrameStats struct {
	Renderer string
	// textures is the most that the window held at once.
	textures int
	frames   int
	// tier is that of the last frame in 3D, or empty if there was none.
	tier string
	// leanFrames counts those that were drawn with less in them, for a slow PC.
	leanFrames int
	// awake is the time not at rest, and awakeFrames counts the frames presented in it.
	awake, last, worst time.Duration
	awakeFrames        int
	// worstLater leaves out the first frame, which is part of the launch.
	worstLater time.Duration
	// counts is a histogram, so that a day's play takes no more memory than a minute's.
	counts [statsBuckets]int
}

func (s *FrameStats) restart(now time.Duration) { s.last, s.awake, s.awakeFrames = now, 0, 0 }

func (s *FrameStats) noteTier(world *draw.World) {
	switch {
	case len(world.Models) == 0:
	case world.Rich:
		s.tier = tier.Names[tier.Fine]
	default:
		s.tier = tier.Names[tier.Simple]
		if world.Lean {
			s.leanFrames++
		}
	}
}

func (s *FrameStats) record(started, ended time.Duration, presented, rested bool) {
	if !rested {
		s.awake += started - s.last
	}
	s.last = started
	s.worst = max(s.worst, ended-started) // a stall counts even if it changed nothing
	if s.frames > 0 {
		s.worstLater = max(s.worstLater, ended-started)
	}
	if !presented {
		return
	}
	s.frames++
	if !rested {
		s.awakeFrames++
	}
	s.counts[min(int((ended-started)/statsStep), statsBuckets-1)]++
}

func (s *FrameStats) percentile(percent int) time.Duration {
	seen := 0
	for bucket, count := range s.counts[:statsBuckets-1] {
		if seen += count; seen*100 >= s.frames*percent {
			return min(time.Duration(bucket+1)*statsStep, s.worst)
		}
	}
	return s.worst
}

func (s *FrameStats) String() string {
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	return fmt.Sprintf("renderer: %s\nframes: %d\nframe rate: %.1f fps\nmedian frame time: %.2f ms\n"+
		"99th percentile frame time: %.2f ms\nworst frame time: %.2f ms\nmost textures: %d\n"+
		"slowest after the first frame: %.2f ms\n3D graphics: %s\nlean frames: %d\n",
		s.Renderer, s.frames, float64(s.awakeFrames)/max(s.awake, time.Millisecond).Seconds(),
		milliseconds(s.percentile(50)), milliseconds(s.percentile(99)), milliseconds(s.worst), s.textures,
		milliseconds(s.worstLater), cmp.Or(s.tier, "none"), s.leanFrames)
}
