package paint

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// confetti celebrates a dialog. It ends, so that the screen can rest.
type confetti struct {
	mood  view.Mood
	began time.Duration
}

const (
	confettiFrame = 50 * time.Millisecond
	confettiFall  = 1100 * time.Millisecond // from the top of the screen to the bottom, at the slowest
)

// throwTimes is for how long confetti keeps coming.
var throwTimes = map[view.Mood]time.Duration{view.Glad: 300 * time.Millisecond, view.Triumphant: 2 * time.Second}

var confettiShapes = []rune("*+•o~")

func (p *Painter) drawConfetti(d *view.Dialog) {
	if d == nil {
		p.confetti = confetti{}
		return
	}
	if d.Mood != p.confetti.mood {
		p.confetti = confetti{mood: d.Mood, began: p.now}
	}
	throwTime := throwTimes[d.Mood]
	age := p.now - p.confetti.began
	if p.ReducedMotion || throwTime == 0 || age >= throwTime+confettiFall {
		return
	}
	p.animate(confettiFrame)
	random := rand.New(rand.NewPCG(6, 4)) // scatters the pieces the same way in each frame
	pieces := int(throwTime/confettiFrame) * p.Size.X / 12
	for i := range pieces {
		flightTime := age - time.Duration(random.Int64N(int64(throwTime)))
		speed := 1 + random.Float64()/2
		y := int(speed * float64(p.Size.Y) * float64(flightTime) / float64(confettiFall))
		sway := (y + i) / 2 % 2
		x := random.IntN(p.Size.X) + sway
		if flightTime >= 0 && !slices.ContainsFunc(p.textAreas, image.Pt(x, y).In) {
			hue := theme.Rainbow[i%len(theme.Rainbow)]
			p.Spark(x, y, confettiShapes[i%len(confettiShapes)], canvas.Bold(p.Ink(hue)))
		}
	}
}
