package simulate

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// Summary is the figures of a set of games. All but Seconds follow from the plan alone.
type Summary struct {
	Games       int     `json:"games"`
	Wins        int     `json:"wins"`
	Losses      int     `json:"losses"`
	Draws       int     `json:"draws"`
	Unfinished  int     `json:"unfinished"`
	Drops       int     `json:"drops"`
	Vanished    int     `json:"vanished"`
	MedianScore float64 `json:"median_score"`
	MedianDrops float64 `json:"median_drops"`
	MedianTicks float64 `json:"median_ticks"`
	// Cascades is how many of the drops that made a target had each number of waves.
	Cascades map[int]int `json:"cascades"`
	// Twists is there only for a mode that offers them as it goes. Its keys are their IDs.
	Twists    map[string]TwistCount `json:"twists,omitempty"`
	Histogram []Bin                 `json:"histogram"`
	Seconds   float64               `json:"seconds"`
}

// TwistCount counts the games in which a twist was offered, was taken, and was taken on the way to a win.
type TwistCount struct {
	Offered int `json:"offered"`
	Taken   int `json:"taken"`
	Won     int `json:"won"`
}

// Bin counts the games with a score from From to To.
type Bin struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

const (
	maxBins  = 12
	barWidth = 40
)

// Summarise adds up one game or more, which took so long to play.
func Summarise(games []Game, took time.Duration) Summary {
	s := Summary{Games: len(games), Cascades: map[int]int{}, Twists: map[string]TwistCount{}, Seconds: took.Seconds()}
	var scores, drops, ticks []int
	for _, g := range games {
		s.add(g)
		scores = append(scores, g.Score)
		drops = append(drops, g.Landed)
		ticks = append(ticks, g.Ticks)
	}
	s.MedianScore = median(scores)
	s.MedianDrops = median(drops)
	s.MedianTicks = median(ticks)
	s.Histogram = histogram(scores)
	return s
}

func (s *Summary) add(g Game) {
	switch g.Status {
	case components.Won:
		s.Wins++
	case components.Lost:
		s.Losses++
	case components.Drawn:
		s.Draws++
	default:
		s.Unfinished++
	}
	s.Drops += g.Landed
	s.Vanished += g.Vanished
	for waves, drops := range g.Cascades {
		s.Cascades[waves] += drops
	}
	for id, taken := range g.Twists {
		count := s.Twists[id]
		count.Offered++
		if taken {
			count.Taken++
		}
		if taken && g.Status == components.Won {
			count.Won++
		}
		s.Twists[id] = count
	}
}

func median(values []int) float64 {
	slices.Sort(values)
	return float64(values[(len(values)-1)/2]+values[len(values)/2]) / 2
}

// binWidth returns the least of 1, 2, 5, 10, 20, 50 and so on that needs no more than maxBins.
func binWidth(low, high int) int {
	for power := 1; ; power *= 10 {
		for _, width := range []int{power, 2 * power, 5 * power} {
			if high/width-low/width < maxBins {
				return width
			}
		}
	}
}

func histogram(scores []int) []Bin {
	low, high := slices.Min(scores), slices.Max(scores)
	width := binWidth(low, high)
	var bins []Bin
	for from := low / width * width; from <= high; from += width {
		bins = append(bins, Bin{From: from, To: from + width - 1})
	}
	for _, score := range scores {
		bins[score/width-low/width].Games++
	}
	return bins
}

// WriteTable shows the figures to a person.
func (s *Summary) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Games\t%d: %d won, %d lost, %d drawn, %d unfinished\n",
		s.Games, s.Wins, s.Losses, s.Draws, s.Unfinished)
	fmt.Fprintf(table, "Median game\t%.0f points, %.0f pairs, %.0f s of play\n",
		s.MedianScore, s.MedianDrops, s.MedianTicks/engine.TicksPerSecond)
	fmt.Fprintf(table, "Pairs\t%d\nVanished\t%d", s.Drops, s.Vanished)
	if s.Vanished > 0 {
		fmt.Fprintf(table, ", one in %.1f pairs", float64(s.Drops)/float64(s.Vanished))
		fmt.Fprintf(table, "\nBy waves\t%s", s.cascadesInWords())
	}
	fmt.Fprintf(table, "\nTook\t%.2f s\n\nScore\tGames\n", s.Seconds)
	tallest := slices.MaxFunc(s.Histogram, func(a, b Bin) int { return a.Games - b.Games }).Games
	for _, bin := range s.Histogram {
		bar := strings.Repeat("#", (bin.Games*barWidth+tallest-1)/tallest)
		fmt.Fprintf(table, "%d-%d\t%s\n", bin.From, bin.To, strings.TrimSpace(fmt.Sprint(bar, " ", bin.Games)))
	}
	s.writeTwists(table)
	return table.Flush()
}

func (s *Summary) writeTwists(table io.Writer) {
	if len(s.Twists) > 0 {
		fmt.Fprint(table, "\nTwist\tOffered\tTaken\tWon\n")
	}
	for _, id := range slices.Sorted(maps.Keys(s.Twists)) {
		count := s.Twists[id]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\n", id, count.Offered, count.Taken, count.Won)
	}
}

func (s *Summary) cascadesInWords() string {
	var counts []string
	for _, waves := range slices.Sorted(maps.Keys(s.Cascades)) {
		counts = append(counts, fmt.Sprintf("%d in %d", s.Cascades[waves], waves))
	}
	return strings.Join(counts, ", ")
}

// ProgressBar returns a progress function for [Plan.Run] that draws on a terminal's last
// line, and wipes it when all is played.
func ProgressBar(terminal io.Writer, games int) func(played int) {
	shown := -1
	return func(played int) {
		percent := played * 100 / games
		switch {
		case played == games:
			fmt.Fprint(terminal, "\r\x1b[K")
		case percent != shown:
			shown = percent
			fmt.Fprintf(terminal, "\r[%-*s] %d%%", barWidth, strings.Repeat("#", percent*barWidth/100), percent)
		}
	}
}
