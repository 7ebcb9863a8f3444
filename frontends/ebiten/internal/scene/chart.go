package scene

import (
	"slices"
	"strconv"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	chartStep = 3 // the least distance between two points of a chart's line
	markSize  = 20
)

// plot is where a chart's values lie.
type plot struct {
	*view.Chart
	box rect
}

func (p plot) at(index int) (x, y float64) {
	across := 0.5
	if len(p.Values) > 1 {
		across = float64(index) / float64(len(p.Values)-1)
	}
	up := clamp(float64(p.Values[index]-p.Low)/float64(max(p.High-p.Low, 1)), 0, 1)
	return p.box.X + across*p.box.W, p.box.Bottom() - up*p.box.H
}

// points returns the indexes that the line runs through: as many as there is room for, and all that are marked.
func (p plot) points() (indexes []int) {
	stride := len(p.Values)/max(int(p.box.W/chartStep), 1) + 1
	for i := 0; i < len(p.Values); i += stride {
		indexes = append(indexes, i)
	}
	indexes = append(indexes, len(p.Values)-1)
	for _, mark := range p.Marks {
		if p.has(mark) {
			indexes = append(indexes, mark.Index)
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

func (p plot) has(mark view.ChartMark) bool { return mark.Index >= 0 && mark.Index < len(p.Values) }

// chart draws a line over a shaded area, on a card that fills r.
func (s *Scene) chart(r rect, chart *view.Chart) {
	s.card(r, radius+4)
	r = r.Inset(margin, 6)
	small := style{Size: 11, Color: s.Theme.Dim}
	title := style{Size: 13, Heavy: true, Color: s.Theme.Text, Align: canvas.Center}
	s.Paragraph(r.CutTop(s.Height(chart.Title, r.W, title, 2)), chart.Title, title)
	low, high := strconv.Itoa(chart.Low), strconv.Itoa(chart.High)
	axis := r.CutLeft(max(s.Width(low, small), s.Width(high, small)) + gap)
	if chart.First != "" || chart.Last != "" {
		ends := r.CutBottom(14)
		r.CutBottom(gap / 2) // for a mark on the lowest line
		s.Label(ends.CutLeft(ends.W/2), chart.First, small)
		s.Label(ends, chart.Last, style{Size: small.Size, Color: small.Color, Align: canvas.Right})
	}
	p := plot{chart, r.Inset(markSize/2-2, markSize/2-2)}
	for i, label := range []string{high, "", low} {
		y := p.box.Y + p.box.H*float64(i)/2
		s.Fill(rect{X: r.X, Y: y, W: r.W, H: 1}, s.Theme.Rim.Fade(0.4))
		if p.box.H > small.Size || i == 0 {
			place := rect{X: axis.X, Y: y, W: axis.W - gap + 1}
			s.Label(place, label, style{Size: small.Size, Color: small.Color, Align: canvas.Right})
		}
	}
	if len(chart.Values) > 0 {
		s.chartLine(p)
		s.Above(canvas.Floating, func() { s.chartMarks(p) })
	}
}

func (s *Scene) chartLine(p plot) {
	points := p.points()
	color := s.Theme.Trace(view.Number, view.Cyan)
	for i := 1; i < len(points); i++ {
		x0, y0 := p.at(points[i-1])
		x1, y1 := p.at(points[i])
		for x := x0; x < x1; x += chartStep {
			y := y0 + (y1-y0)*(min(x+chartStep/2.0, x1)-x0)/(x1-x0)
			strip := rect{X: x, Y: y, W: min(chartStep, x1-x), H: p.box.Bottom() - y}
			s.Gradient(strip, color.Fade(0.04+0.36*strip.H/max(p.box.H, 1)), color.Fade(0.04))
		}
	}
	x0, y0 := p.at(0)
	for _, index := range points {
		x1, y1 := p.at(index)
		s.Segment(x0, y0, x1, y1, 2.5, color)
		x0, y0 = x1, y1
	}
	s.Symbol(art.Disc, rect{X: x0, Y: y0}, 7, color)
}

// chartMarks draws the selected mark last, over any neighbour.
func (s *Scene) chartMarks(p plot) {
	for _, selected := range []bool{false, true} {
		for _, mark := range p.Marks {
			if mark.Selected == selected && p.has(mark) {
				s.chartMark(p, mark)
			}
		}
	}
}

func (s *Scene) chartMark(p plot, mark view.ChartMark) {
	x, y := p.at(mark.Index)
	badge := canvas.Around(x, y, markSize, markSize)
	if mark.Label == "" {
		badge = badge.Inset(markSize/4, markSize/4)
	}
	ring := s.Theme.Card
	if mark.Selected {
		ring = s.Theme.Text
		s.Fill(rect{X: x - 0.75, Y: p.box.Y, W: 1.5, H: p.box.H}, ring.Fade(0.6))
	}
	s.Symbol(art.Disc, badge, badge.W+5, ring)
	s.Symbol(art.Disc, badge, badge.W, s.Theme.Hue(mark.Hue))
	s.Label(badge, mark.Label, style{Size: 12, Heavy: true, Color: art.Ink, Align: canvas.Center})
}

// progress is a label over a bar, along which a spot of light swings if the end is not known.
func (s *Scene) progress(r rect, progress *view.Progress) {
	r = r.Centered(min(r.W, 480), r.H-gap)
	track := r.CutBottom(10)
	s.Label(r, progress.Label, style{Size: 14, Color: s.Theme.Text, Align: canvas.Center})
	if progress.Need > 0 {
		s.bar(track, clamp(float64(progress.Have)/float64(progress.Need), 0, 1), s.Theme.Accent)
		return
	}
	s.bar(track, 0, s.Theme.Accent)
	spot := track.W / 4
	track.CutLeft((track.W - spot) * s.pulse(110))
	s.Round(track.CutLeft(spot), track.H/2, s.Theme.Accent)
}
