package screentest

import (
	"time"

	"puyo64/engine"
)

// RepeatRate is how a terminal repeats a held key.
type RepeatRate struct{ delay, interval time.Duration }

// The rates of common terminals.
var (
	MacRepeat   = RepeatRate{500 * time.Millisecond, 83 * time.Millisecond}
	RepeatRates = []RepeatRate{
		MacRepeat,
		{250 * time.Millisecond, 33 * time.Millisecond},
		{660 * time.Millisecond, 40 * time.Millisecond},
	}
)

// Hold keeps a key down for a while, as the frontend would report it.
func (p *Player) Hold(key engine.Key, length time.Duration, rate RepeatRate) {
	end := p.Now + length
	p.Press(key)
	for next := p.Now + rate.delay; p.Now < end; p.Ticks(1) {
		if !p.Config.Frontend.Window && p.Now >= next {
			p.Press(key)
			next += rate.interval
		}
	}
	p.Release(key)
}
