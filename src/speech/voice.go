package speech

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"compuclick/src/words"
)

// engine is one system's way to speak. It gets a part's text only after plain has been over it.
type engine interface {
	// voices returns the system's name for its best voice in each language that it has.
	voices(context.Context) (map[Language]string, error)
	// render returns a WAV file of one channel, with 16 bits at sampleRate.
	render(ctx context.Context, voice string, part Part) ([]byte, error)
}

const (
	// patience is how long a voice may take over one request. An old PC's first is slow.
	patience = 8 * time.Second
	// The pauses after a line, and where the language changes within one.
	linePause, partPause = 400 * time.Millisecond, 120 * time.Millisecond
	// longestClip is where lines stop being added.
	longestClip = time.Minute
)

// Voice is the system's voice. Its methods are slow, and any goroutine but the frame's may call them.
type Voice struct {
	engine   engine
	advice   words.ID
	patience time.Duration
	cache    cache

	mutex sync.Mutex
	names map[Language]string
}

// Advice tells how to get a voice on this system. Unlike the other methods, it is quick.
func (v *Voice) Advice() words.ID { return v.advice }

// Find looks for the system's voices, and returns the languages that Say can then speak.
func (v *Voice) Find(ctx context.Context) ([]Language, error) {
	names, err := within(ctx, v.patience, v.engine.voices)
	if err != nil {
		return nil, fmt.Errorf("looking for a voice: %w", err)
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.names = names
	return slices.Sorted(maps.Keys(names)), nil
}

// Say returns the sound of some lines, without the parts in a language that there is no voice for.
func (v *Voice) Say(ctx context.Context, lines []Line) (Clip, error) {
	clip, err := within(ctx, v.patience, func(ctx context.Context) (Clip, error) { return v.sayLines(ctx, lines) })
	if err != nil {
		return nil, fmt.Errorf("speaking: %w", err)
	}
	return clip, nil
}

func (v *Voice) sayLines(ctx context.Context, lines []Line) (whole Clip, err error) {
	for _, line := range lines {
		pause := linePause
		for _, part := range line.Parts() {
			if whole.Length() >= longestClip {
				return whole, nil
			}
			clip, err := v.sayPart(ctx, part)
			if err != nil {
				return nil, err
			}
			if len(whole) > 0 && len(clip) > 0 {
				whole = append(whole, silence(pause)...)
			}
			whole = append(whole, clip...)
			pause = partPause
		}
	}
	return whole, nil
}

func (v *Voice) sayPart(ctx context.Context, part Part) (Clip, error) {
	v.mutex.Lock()
	name, found := v.names[part.Language]
	v.mutex.Unlock()
	if !found {
		return nil, nil
	}
	part.Text, part.Romanised = plain(part.Text), plain(part.Romanised)
	if clip, ok := v.cache.find(part); ok {
		return clip, nil
	}
	file, err := v.engine.render(ctx, name, part)
	if err != nil {
		return nil, err
	}
	clip, err := decodeWAV(file)
	clip = clip.trimmed()
	v.cache.add(part, clip)
	return clip, err
}

// plain leaves nothing that a voice could take for markup or a command: no bracket, backslash or control character.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(punctuation+"'-", r) {
			return r
		}
		return ' '
	}, text)
}

var errHung = errors.New("the voice did not answer")

// within returns when work ends, is cancelled or has taken too long, even if it is stuck in the system.
func within[T any](ctx context.Context, limit time.Duration, work func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errHung)
	defer cancel()
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		value, err := work(ctx)
		done <- result{value, err}
	}()
	var got result
	select {
	case got = <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return got.value, context.Cause(ctx)
	}
	return got.value, got.err
}
