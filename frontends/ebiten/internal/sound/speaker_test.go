package sound

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// diary is a device that notes what is done with it.
type diary chan string

func (d diary) Suspend() error {
	d <- "suspend"
	return nil
}

func (d diary) Resume() error {
	d <- "resume"
	return nil
}

func (d diary) start([]byte, float64) func() bool {
	d <- "start"
	return func() bool { return false }
}

func TestTheStreamStopsWhenItIsQuietAndStartsForACue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := make(diary, 10)
		s := Speaker{make(chan request, 1)}
		go s.serve(d)
		time.Sleep(time.Minute)
		s.Play(Confirm, 50)
		time.Sleep(time.Minute)
		close(s.requests)

		var got []string
		for len(d) > 0 {
			got = append(got, <-d)
		}
		want := []string{"suspend", "resume", "start", "suspend"}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestEverySoundEndsBeforeTheStreamStops(t *testing.T) {
	for tune := range tunes {
		length := time.Duration(len(Cue{tune: tune}.samples())) * time.Second / sampleRate
		if length > quietTime-time.Second {
			t.Errorf("tune %d lasts %v", tune, length)
		}
	}
}
