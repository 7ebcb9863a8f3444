package paint

import (
	"image"
	"slices"
	"strconv"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const (
	minChartRows  = 4 // one for the marks, two for the bars and one for the axis
	maxChartWidth = 100
)

// eighths are the tops of bars, from the lowest.
var (
	eighths      = []rune(" ▁▂▃▄▅▆▇█")
	plainEighths = []rune(" __..oo##")
)

// drawChart draws bars between a row of marks and a row of labels.
func (p *Painter) drawChart(area image.Rectangle, chart *view.Chart) {
	area = narrowed(area, min(area.Dx()-2, maxChartWidth))
	p.textAreas = append(p.textAreas, area)
	high := strconv.Itoa(chart.High)
	low := strconv.Itoa(chart.Low)
	scale := canvas.Box(area.Min.X, area.Min.Y+1, max(len(high), len(low)), area.Dy()-2)
	p.AlignRight(scale, high, canvas.Plain(p.Dim))
	p.AlignRight(rowOf(scale, scale.Dy()-1), low, canvas.Plain(p.Dim))

	plot := image.Rect(scale.Max.X+1, scale.Min.Y, area.Max.X, scale.Max.Y)
	p.Fill(plot, p.Well)
	p.drawAxis(rowOf(plot, plot.Dy()), chart)
	if len(chart.Values) == 0 {
		return
	}
	for x := range plot.Dx() {
		p.drawChartColumn(plot, x, chart)
	}
	p.drawChartMarks(plot, chart)
}

func (p *Painter) drawAxis(row image.Rectangle, chart *view.Chart) {
	row.Min.X = p.Text(row.Min.X, row.Min.Y, p.Cut(chart.First, row.Dx()/2), canvas.Plain(p.Dim)) + 1
	row.Max.X = p.AlignRight(row, chart.Last, canvas.Plain(p.Dim)) - 1
	p.Center(row, chart.Title, canvas.Bold(p.Strong))
}

// drawChartColumn draws the mean of the values that share a column or, if one of them is marked, that one.
func (p *Painter) drawChartColumn(plot image.Rectangle, x int, chart *view.Chart) {
	count := len(chart.Values)
	first := x * count / plot.Dx()
	next := (x + 1) * count / plot.Dx()
	isGap := next > first && plot.Dx() >= 3*count
	if isGap {
		return
	}
	end := max(next, first+1)
	value := mean(chart.Values[first:end])
	color := p.Ink(view.Blue)
	marked := slices.IndexFunc(chart.Marks, func(m view.ChartMark) bool { return m.Index >= first && m.Index < end })
	if marked >= 0 {
		value = chart.Values[chart.Marks[marked].Index]
		color = p.Ink(chart.Marks[marked].Hue)
	}
	tops := eighths
	if p.PlainBorders {
		tops = plainEighths
	}
	// Even the lowest value has an eighth, so that it is seen to be there.
	height := 1 + max(value-chart.Low, 0)*(8*plot.Dy()-1)/max(chart.High-chart.Low, 1)
	for row := range plot.Dy() {
		p.Put(plot.Min.X+x, plot.Max.Y-1-row, tops[clamp(height-8*row, 0, 8)], canvas.Plain(color))
	}
}

func mean(values []int) int {
	sum := 0
	for _, value := range values {
		sum += value
	}
	return sum / len(values)
}

// drawChartMarks puts each mark over its bar, or as near as it goes. A blank keeps 2 and 5 from reading as 25.
func (p *Painter) drawChartMarks(plot image.Rectangle, chart *view.Chart) {
	marks := slices.Clone(chart.Marks)
	slices.SortFunc(marks, func(a, b view.ChartMark) int { return a.Index - b.Index })
	widthOf := func(mark view.ChartMark) int { return max(p.Width(mark.Label), 1) }
	free := rowOf(plot, -1)
	for _, mark := range marks {
		free.Max.X -= widthOf(mark) + 1 // its room is kept until its turn
	}
	count := len(chart.Values)
	for _, mark := range marks {
		free.Max.X += widthOf(mark) + 1
		bar := image.Rect(mark.Index*plot.Dx()/count, 0, (mark.Index+1)*plot.Dx()/count, 1).Add(plot.Min)
		place := alignedWith(bar, free, widthOf(mark))
		p.drawChartMark(place, mark)
		free.Min.X = place.Max.X + 1
	}
}

func (p *Painter) drawChartMark(place image.Rectangle, mark view.ChartMark) {
	ink := canvas.Bold(p.Ink(mark.Hue))
	if mark.Selected {
		p.Fill(place, p.Accent)
		ink = canvas.Bold(p.OnAccent)
	}
	p.Put(place.Min.X, place.Min.Y, '▼', ink)
	p.Text(place.Min.X, place.Min.Y, mark.Label, ink)
}
