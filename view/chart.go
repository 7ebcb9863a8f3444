package view

// Chart is a graph of values, evenly spaced from left to right. A frontend scales it to its room,
// so it may hold more values than there are pixels or columns.
type Chart struct {
	Title       string
	Values      []int
	Low, High   int    // the range of the vertical axis, which is labelled with them
	First, Last string // the labels of the two ends of the horizontal axis
	Marks       []ChartMark
}

// ChartMark points out one value, such as a turning point or a best result.
type ChartMark struct {
	Index    int // among the chart's Values
	Hue      Hue
	Label    string // a character or two, so that marks differ by more than colour
	Selected bool
}
