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
	// quietTime is how long after a cue the device is let go. It outlasts the longest sound.
	quietTime = 3 * time.Second
)

// Speaker plays cues on the sound device, or drops them if there is none. It uses oto itself,
// because Ebitengine's audio package ends the game when a device cannot be opened.
type Speaker struct{ requests chan request }

// device is an open sound device.
type device interface {
	Suspend() error
	Resume() error
	// start begins to play samples at a volume from 0 to 1, and returns whether they are still heard.
	start(pcm []byte, volume float64) (playing func() bool)
}

type otoDevice struct{ *oto.Context }

func (d otoDevice) start(pcm []byte, volume float64) func() bool {
	player := d.NewPlayer(bytes.NewReader(pcm))
	player.SetVolume(volume)
	player.Play()
	return player.IsPlaying
}

type request struct {
	cue    Cue
	volume int
}

// Open returns at once. The device is opened, and each sound made, off the game's loop.
// A program opens one speaker at most.
func Open() Speaker {
	s := Speaker{make(chan request, 32)}
	go s.connect()
	return s
}

// Play begins a sound at a volume from 0 to 100. It never waits. The zero Speaker is silent.
func (s Speaker) Play(cue Cue, volume int) {
	select {
	case s.requests <- request{cue, volume}:
	default:
	}
}

func (s Speaker) connect() {
	if runtime.GOOS == "linux" && !linuxMayHaveSound() {
		return
	}
	// The size of the buffer is left to oto: some devices and browsers take only certain sizes.
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "64 PuyoPuyo",
	})
	if err != nil {
		return
	}
	<-ready // a browser is ready only after the first key or touch
	if context.Err() != nil {
		return
	}
	for len(s.requests) > 1 { // these are long past
		<-s.requests
	}
	s.serve(otoDevice{context})
}

// serve plays what is asked for, and stops the stream between sounds, so that a quiet game costs no power.
func (s Speaker) serve(d device) {
	m := mixer{device: d, made: map[Cue][]byte{}, played: map[Cue]time.Time{}}
	quiet := time.NewTimer(quietTime)
	for {
		select {
		case r, open := <-s.requests:
			if !open {
				return
			}
			_ = d.Resume() // each time, for a phone also suspends it when the player switches apps
			m.play(r)
			quiet.Reset(quietTime)
		case <-quiet.C:
			_ = d.Suspend() // a device that has failed is silent already
		}
	}
}

// mixer keeps the sounds that are being heard.
type mixer struct {
	device device
	made   map[Cue][]byte
	played map[Cue]time.Time
	voices []func() bool // each holds its player, which would otherwise be collected while it sounds
}

func (m *mixer) play(r request) {
	m.voices = slices.DeleteFunc(m.voices, func(playing func() bool) bool { return !playing() })
	if len(m.voices) >= mostVoices || time.Since(m.played[r.cue]) < echo {
		return
	}
	if m.made[r.cue] == nil {
		m.made[r.cue] = r.cue.pcm()
	}
	share := float64(r.volume) / 100
	m.voices = append(m.voices, m.device.start(m.made[r.cue], share*share)) // loudness is heard on a curve
	m.played[r.cue] = time.Now()
}

// linuxMayHaveSound spares a machine with no sign of a card or a sound server the page of
// complaints that ALSA prints when it finds none.
func linuxMayHaveSound() bool {
	signs := []string{
		"/dev/snd", "$XDG_RUNTIME_DIR/pulse", "$XDG_RUNTIME_DIR/pipewire-0", "$HOME/.asoundrc", "/etc/asound.conf",
	}
	return os.Getenv("PULSE_SERVER") != "" || slices.ContainsFunc(signs, func(path string) bool {
		_, err := os.Stat(os.ExpandEnv(path))
		return err == nil
	})
}
