package speech

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
)

// System returns this system's voice. It does nothing until Find is called.
func System() *Voice { return &Voice{engine: sapi{}, advice: "speech.get.windows", patience: patience} }

// sapi is the Speech API of Windows.
type sapi struct{}

// voiceLists are in the registry. A language pack's voices are only in the second.
var voiceLists = []string{
	`HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices`,
	`HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices`,
}

// offerOf reads a voice's language, which is a list of locale numbers such as "809;9".
func offerOf(id, locales string) offer {
	const languageBits, anyEnglish, britain, mainland, taiwan, hongKong = 0x3FF, 0x09, 0x809, 0x804, 0x404, 0xC04
	first, _, _ := strings.Cut(locales, ";")
	locale, _ := strconv.ParseUint(first, 16, 16) // a voice with none is left out
	switch {
	case locale == britain:
		return offer{id, English, 0}
	case locale&languageBits == anyEnglish:
		return offer{id, English, 1}
	case locale == mainland:
		return offer{id, Mandarin, 0}
	case locale == taiwan:
		return offer{id, Mandarin, 1}
	case locale == hongKong:
		return offer{id, Cantonese, 0}
	}
	return offer{}
}

func (sapi) voices(context.Context) (map[Language]string, error) {
	var offered []offer
	var failures []error
	for _, list := range voiceLists {
		failures = append(failures, withCOM(func(c *com) {
			category := c.create("SAPI.SpObjectTokenCategory")
			c.call(category, "SetId", list, false)
			tokens := c.call(category, "EnumerateTokens", "", "").ToIDispatch()
			count, _ := c.get(tokens, "Count").Value().(int32)
			for i := range count {
				token := c.call(tokens, "Item", i).ToIDispatch()
				found := offerOf(c.get(token, "Id").ToString(), c.call(token, "GetAttribute", "Language").ToString())
				offered = append(offered, found)
				c.err = nil // one broken voice must not hide the rest
			}
		}))
	}
	best := bestOf(offered)
	if len(best) == 0 {
		return nil, errors.Join(failures...)
	}
	return best, nil
}

func (sapi) render(ctx context.Context, voice string, part Part) ([]byte, error) {
	const (
		mono16Bits22kHz, createForWrite = int32(22), int32(3)
		inBackground, purge, notXML     = int32(1), int32(2), int32(16)
		slower, pollMilliseconds        = int32(-1), int32(50)
	)
	return throughFile(func(path string) error {
		return withCOM(func(c *com) {
			token, stream, speaker := c.create("SAPI.SpObjectToken"), c.create("SAPI.SpFileStream"), c.create("SAPI.SpVoice")
			c.call(token, "SetId", voice, "", false)
			c.invoke(oleutil.PutProperty, c.get(stream, "Format").ToIDispatch(), "Type", mono16Bits22kHz)
			c.call(stream, "Open", path, createForWrite, false)
			c.invoke(oleutil.PutPropertyRef, speaker, "Voice", token)
			c.invoke(oleutil.PutProperty, speaker, "AllowAudioOutputFormatChangesOnNextSet", false)
			c.invoke(oleutil.PutPropertyRef, speaker, "AudioOutputStream", stream)
			c.invoke(oleutil.PutProperty, speaker, "Rate", slower)
			c.call(speaker, "Speak", part.Text, inBackground|notXML)
			for done := false; !done && c.err == nil; {
				if ctx.Err() != nil {
					c.call(speaker, "Speak", "", purge|notXML)
					break
				}
				done, _ = c.call(speaker, "WaitUntilDone", pollMilliseconds).Value().(bool)
			}
			c.call(stream, "Close")
		})
	})
}

// com makes calls until one fails, and keeps what they return so that it can be released.
type com struct {
	err      error
	releases []func()
}

// withCOM runs some calls on one thread, as COM needs, and returns the first that failed.
func withCOM(use func(*com)) error {
	const alreadyStarted = 1
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED)
	if failure, ok := errors.AsType[*ole.OleError](err); ok && failure.Code() != alreadyStarted {
		return fmt.Errorf("starting COM: %w", err)
	}
	defer ole.CoUninitialize()
	var c com
	use(&c)
	for i := len(c.releases) - 1; i >= 0; i-- {
		c.releases[i]()
	}
	return c.err
}

func (c *com) create(class string) *ole.IDispatch {
	if c.err != nil {
		return nil
	}
	unknown, err := oleutil.CreateObject(class)
	if err != nil {
		c.err = fmt.Errorf("%s: %w", class, err)
		return nil
	}
	defer unknown.Release()
	object, err := unknown.QueryInterface(ole.IID_IDispatch)
	if err != nil {
		c.err = fmt.Errorf("%s: %w", class, err)
		return nil
	}
	c.releases = append(c.releases, func() { object.Release() })
	return object
}

type invocation func(object *ole.IDispatch, name string, arguments ...any) (*ole.VARIANT, error)

// invoke returns an empty value once a call has failed.
func (c *com) invoke(how invocation, object *ole.IDispatch, name string, arguments ...any) *ole.VARIANT {
	if c.err == nil && object == nil {
		c.err = fmt.Errorf("%s: there is no object", name)
	}
	if c.err != nil {
		return &ole.VARIANT{}
	}
	result, err := how(object, name, arguments...)
	if err != nil {
		c.err = fmt.Errorf("%s: %w", name, err)
		return &ole.VARIANT{}
	}
	c.releases = append(c.releases, func() { _ = result.Clear() }) // nothing can be done about a leak
	return result
}

func (c *com) call(object *ole.IDispatch, method string, arguments ...any) *ole.VARIANT {
	return c.invoke(oleutil.CallMethod, object, method, arguments...)
}

func (c *com) get(object *ole.IDispatch, property string) *ole.VARIANT {
	return c.invoke(oleutil.GetProperty, object, property)
}
