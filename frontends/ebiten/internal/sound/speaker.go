package sound

import (
	"bytes"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	mostVoices = 8
	// echo is how soon a cue may sound again. Ten blocks that go at once make one sound, not a loud one.
	echo = 45 * time.Millisecond
)

// Speaker plays cues on the sound device, or drops them if there is none. It uses oto itself,
// because Ebitengine's audio package ends the game when a device cannot be opened.
type Speaker struct{ requests chan request }

type request struct {
	cue    Cue
	volume int
}

// Open returns at once. The device is opened, and each sound made, off the game's loop.
// A program opens one speaker at most.
func Open() Speaker {
	s := Speaker{make(chan request, 32)}
	go s.serve()
	return s
}

// Play begins a sound at a volume from 0 to 100. It never waits. The zero Speaker is silent.
func (s Speaker) Play(cue Cue, volume int) {
	select {
	case s.requests <- request{cue, volume}:
	default:
	}
}

func (s Speaker) serve() {
	if runtime.GOOS == "linux" && !linuxMayHaveSound() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
		BufferSize: 40 * time.Millisecond, ApplicationName: "64 PuyoPuyo",
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil { // a browser is ready only after the first key or touch
		return
	}
	for len(s.requests) > 1 { // these are long past
		<-s.requests
	}
	made, played := map[Cue][]byte{}, map[Cue]time.Time{}
	var voices []*oto.Player // kept so that none is collected while it sounds
	for r := range s.requests {
		voices = slices.DeleteFunc(voices, func(p *oto.Player) bool { return !p.IsPlaying() })
		if len(voices) >= mostVoices || time.Since(played[r.cue]) < echo {
			continue
		}
		if made[r.cue] == nil {
			made[r.cue] = r.cue.pcm()
		}
		voice, share := device.NewPlayer(bytes.NewReader(made[r.cue])), float64(r.volume)/100
		voice.SetVolume(share * share) // loudness is heard on a curve
		voice.Play()
		voices, played[r.cue] = append(voices, voice), time.Now()
	}
}

// linuxMayHaveSound spares a machine with no sign of a card or a sound server the page of
// complaints that ALSA prints when it finds none.
func linuxMayHaveSound() bool {
	signs := []string{"/dev/snd", "$XDG_RUNTIME_DIR/pulse", "$XDG_RUNTIME_DIR/pipewire-0", "$HOME/.asoundrc", "/etc/asound.conf"}
	return os.Getenv("PULSE_SERVER") != "" || slices.ContainsFunc(signs, func(path string) bool {
		_, err := os.Stat(os.ExpandEnv(path))
		return err == nil
	})
}
