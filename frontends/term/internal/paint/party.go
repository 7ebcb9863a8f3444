package paint

import (
	"image"
	"slices"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// party is the celebration of a dialog. It ends, so that the screen can rest.
type party struct {
	mood  view.Mood
	began time.Duration
}

const (
	confettiBeat = 50 * time.Millisecond
	confettiFall = 1100 * time.Millisecond // from the top of the screen to the bottom, at the slowest
)

// confettiTimes is for how long confetti keeps coming.
var confettiTimes = map[view.Mood]time.Duration{view.Glad: 300 * time.Millisecond, view.Triumphant: 2 * time.Second}

var confetti = []rune("*+•o~")

func (p *Painter) celebrate(d *view.Dialog) {
	if d == nil {
		p.party = party{}
		return
	}
	if d.Mood != p.party.mood {
		p.party = party{d.Mood, p.now}
	}
	thrown, age := confettiTimes[d.Mood], p.now-p.party.began
	if p.Still || thrown == 0 || age >= thrown+confettiFall {
		return
	}
	p.beat(confettiBeat)
	for i := range int(thrown/confettiBeat) * p.Size.X / 12 {
		luck := uint32(i+1) * 2654435761 // scatters the pieces, the same way each frame
		luck ^= luck >> 13
		flown := age - thrown*time.Duration(luck%97)/97
		y := int(flown) * p.Size.Y * (8 + int(luck>>7%5)) / 8 / int(confettiFall)
		x := int(luck>>11)%p.Size.X + (y+i)/2%2
		if flown >= 0 && !slices.ContainsFunc(p.used, image.Pt(x, y).In) {
			p.Spark(x, y, confetti[i%len(confetti)], canvas.Bold(p.Ink(theme.Party[i%len(theme.Party)])))
		}
	}
}
