package scene

import (
	"math"
	"strconv"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// show is one effect in one frame.
type show struct {
	*Scene
	motion.Effect
	from, to rect
	board    rect
	color    art.Color
	t        float64 // from 0 to 1
}

var performers = [...]func(show){
	motion.Trail: show.trail, motion.Slide: show.slide, motion.Ripple: show.ripple, motion.Burst: show.burst,
	motion.Shatter: show.shatter, motion.Sparkle: show.sparkle, motion.Shock: show.shock, motion.Volley: show.volley,
	motion.Sweep: show.sweep, motion.Points: show.points, motion.Chain: show.chain,
}

// effects draws a board's effects of the kinds from first to last.
func (s *Scene) effects(g grid, mover *motion.Board, board *view.Board, first, last motion.Kind) {
	for _, effect := range mover.Effects {
		if effect.Kind < first || effect.Kind > last {
			continue
		}
		e := show{
			Scene: s, Effect: effect, from: g.box(effect.From), to: g.box(effect.To), board: g.whole(board),
			color: s.Theme.Tint(effect.Tile.Shape, effect.Tile.Hue), t: effect.Progress(),
		}
		s.Above(canvas.Floating, func() { performers[effect.Kind](e) })
	}
}

func (e show) trail() {
	streak := rect{X: e.to.X, Y: e.from.Y, W: e.to.W, H: e.to.Y + e.to.H/2 - e.from.Y}
	streak = streak.Inset(e.to.W*(0.08+0.3*e.t), 0)
	streak.CutTop(streak.H * e.t * 0.7)
	e.Gradient(streak, art.Color{}, e.color.Fade(0.42*(1-e.t)))
}

func (e show) slide() {
	way := e.t * e.t
	e.remnant(e.from.Moved((e.to.X-e.from.X)*way, (e.to.Y-e.from.Y)*way), 1-0.25*e.t, 1)
}

// remnant draws a tile that has left the game.
func (e show) remnant(box rect, size, opacity float64) {
	if e.Tile.Shape.Known() {
		e.Faded(opacity, func() { e.tile(box, e.Tile, motion.Pose{Size: size}) })
	}
}

func (e show) ring(cells float64, color art.Color) {
	size := e.from.W * (0.8 + (cells-0.8)*easeOut(e.t))
	e.Stretch(e.Icon(art.Halo, e.Pixels(e.from.W*2)), e.from.Centered(size, size), 0, color.Fade((1-e.t)*(1-e.t)))
}

// spray throws out crumbs, which reach so many cells and fall by so many more.
func (e show) spray(icon art.Icon, count int, size, reach, fall float64, color art.Color) {
	cell := max(e.from.W, 26)
	sprite := e.Icon(icon, e.Pixels(cell*size))
	for i := range count {
		luck := func(n int) float64 { return motion.Scatter(e.Seed*31+int(icon), i*4+n) }
		sin, cos := math.Sincos((float64(i) + luck(0)) * 2 * math.Pi / float64(count))
		far := cell * reach * (0.45 + 0.55*luck(1)) * easeOut(e.t)
		side := cell * size * (0.5 + 0.5*luck(2)) * (1 - e.t*e.t)
		box := e.from.Centered(side, side).Moved(cos*far, sin*far+cell*fall*e.t*e.t)
		e.Stretch(sprite, box, (luck(3)-0.5)*8*e.t, color)
	}
}

func (e show) ripple() {
	gold := e.Theme.Hue(view.Gold)
	e.ring(2+4*e.Swell, e.Theme.Text.Mix(gold, 2*e.Swell).Fade(0.7))
	e.spray(art.Spark, int(16*e.Swell), 0.4, 1+2*e.Swell, 0, gold)
}

func (e show) burst() {
	gold := e.Theme.Hue(view.Gold)
	e.Symbol(art.Glow, e.from, e.from.W*3, gold.Fade(0.9-2*e.t))
	e.remnant(e.from, 1+easeOut(e.t*3)*0.8, 1-e.t*3)
	e.ring(5+5*e.Swell, gold)
	e.ring(3, e.Theme.Text)
	e.spray(art.Star, 10+int(20*e.Swell), 0.46, 2.6+2*e.Swell, 0.9, gold)
	e.spray(art.Disc, 14, 0.17, 3.2, 0.6, e.Theme.Hue(view.Orange))
	e.spray(art.Spark, 8, 0.42, 1.8, 0, e.Theme.Text)
}

func (e show) shatter() {
	e.remnant(e.from, 1-easeOut(e.t*2.5)*0.7, 1-e.t*3)
	e.spray(art.Square, 4, 0.24, 1, 1.3, e.color)
}

func (e show) sparkle() {
	e.ring(2.6, e.Theme.Good)
	e.spray(art.Spark, 7, 0.4, 1.3, 0, e.Theme.Hue(view.Gold))
}

func (e show) shock() {
	e.ring(4, e.Theme.Bad)
	e.spray(art.Cross, 8, 0.36, 1.8, 0.4, e.Theme.Bad)
}

// volley flies to the mirror image of its place, which is on the rival's board.
func (e show) volley() {
	x, y := e.from.Middle()
	for i := range 5 {
		t := clamp(e.t*1.3-float64(i)*0.06, 0, 1)
		size := e.from.W * (0.7 - 0.1*float64(i))
		box := canvas.Around(x+(e.window.W-2*x)*t, y+(e.board.Y-y)*easeOut(t), size, size)
		e.Stretch(e.Icon(art.Spark, e.Pixels(e.from.W)), box, t*6, e.Theme.Bad.Fade(4*(1-t)))
	}
}

func (e show) sweep() {
	band := rect{X: e.board.X, Y: e.board.Bottom() - e.board.H*1.4*e.t, W: e.board.W, H: e.board.H * 0.4}
	e.Within(e.board, func() { e.Gradient(band, e.Theme.Accent.Fade(0.3*(1-e.t)), art.Color{}) })
}

// points hang where they were earned, and then fly to the score.
func (e show) points() {
	x, y := e.from.Middle()
	y -= e.from.H * (0.3 + 0.5*easeOut(e.t*2))
	if !e.scorePanel.Empty() {
		toX, toY := e.scorePanel.Middle()
		way := math.Pow(clamp(e.t*2-1, 0, 1), 2)
		x, y = x+(toX-x)*way, y+(toY-y)*way
	}
	text := "+" + strconv.Itoa(e.Value)
	e.shout(text, x, y, 17+2*float64(len(text)), 8*(1-e.t))
}

// chain grows with each wave of a cascade.
func (e show) chain() {
	x, y := e.from.Middle()
	size := 18 + 2*float64(min(e.Value, 9))
	x = clamp(x, e.board.X+size*2.3, e.board.Right()-size*2.3)
	y -= e.from.H * (0.7 + 0.7*easeOut(e.t))
	e.shout(e.language.Say("Chain ×%d", e.Value), x, y, size, 4*(1-e.t))
}

// shout sets words with a dark edge, to be read over anything.
func (s *Scene) shout(text string, x, y, size, opacity float64) {
	box := canvas.Around(x, y, 240, size)
	words := style{Size: size, Heavy: true, Color: art.Ink, Align: canvas.Center}
	s.Faded(opacity, func() {
		for _, step := range [][2]float64{{-1.5, -1}, {1.5, -1}, {-1.5, 2}, {1.5, 2}} {
			s.Label(box.Moved(step[0], step[1]), text, words)
		}
		words.Color = s.Theme.Accent
		s.Label(box, text, words)
	})
}
