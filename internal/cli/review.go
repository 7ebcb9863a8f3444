package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/internal/simulate"
)

var reviewCommand = command{
	name:      "review",
	arguments: "[FILE]",
	summary:   "Judge the moves of a replay, and name the worst.",
	prepare: func(flags *pflag.FlagSet) action {
		var r reviewing
		flags.IntVar(&r.player, "player", 0, "judge player `N` of a match (default the one who kept the replay)")
		flags.BoolVar(&r.json, "json", false, "print one JSON object in place of the text")
		return r.run
	},
}

type reviewing struct {
	player int
	json   bool
}

// reviewReport is a review as the command prints it.
type reviewReport struct {
	Mode           string          `json:"mode"`
	Moves          int             `json:"moves"`
	Accuracy       float64         `json:"accuracy"`
	Vanished       int             `json:"vanished"`
	PairsPerTarget float64         `json:"pairs_per_target"`
	Mistakes       []mistakeReport `json:"mistakes"`
	Outlook        []int           `json:"outlook"`
}

type mistakeReport struct {
	Move   int     `json:"move"`
	Played string  `json:"played"`
	Better string  `json:"better"`
	Reason string  `json:"reason"`
	Loss   float64 `json:"loss"` // in targets
}

func (r *reviewing) run(env Env, args []string) error {
	if r.player < 0 || r.player > 2 {
		return program.Usagef("--player must be 1 or 2")
	}
	name, data, err := env.readOne(args)
	if err != nil {
		return err
	}
	report, err := r.judge(env, data)
	if err != nil {
		return program.InFile(name, err)
	}
	if r.json {
		return json.NewEncoder(env.Out).Encode(report)
	}
	return env.printf("%s", report.text())
}

func (r *reviewing) judge(env Env, data []byte) (reviewReport, error) {
	game, err := replay.Verify(data, env.Modes)
	if err != nil {
		return reviewReport{}, err
	}
	mode, _ := engine.FindMode(env.Modes, game.Mode) // the game has been verified in it
	player := game.Seat
	if r.player > 0 {
		player = r.player - 1
	}
	showProgress := func(int) {}
	if isTerminal(env.Err) {
		showProgress = simulate.ProgressBar(env.Err, game.Ticks)
	}
	judged, err := review.Of(mode, game, player, func(tick int) bool {
		showProgress(tick)
		return true
	})
	if err != nil {
		return reviewReport{}, err
	}
	return reportOf(game.Mode, judged), nil
}

func reportOf(mode string, judged *review.Review) reviewReport {
	tenths := func(x float64) float64 { return math.Round(x*10) / 10 }
	report := reviewReport{
		Mode:           mode,
		Moves:          judged.Pieces,
		Accuracy:       tenths(judged.Accuracy()),
		Vanished:       judged.Targets,
		PairsPerTarget: tenths(judged.PiecesPerTarget()),
		Mistakes:       []mistakeReport{},
	}
	for _, move := range judged.Moves {
		report.Outlook = append(report.Outlook, move.Outlook)
	}
	for _, move := range judged.Mistakes() {
		report.Mistakes = append(report.Mistakes, mistakeReport{
			Move:   move.Number,
			Played: move.Played.Name,
			Better: move.Better.Name,
			Reason: move.Reason.String(),
			Loss:   float64(move.Loss) / 100,
		})
	}
	return report
}

func (r *reviewReport) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d moves, accuracy %.1f, %d vanished", r.Mode, r.Moves, r.Accuracy, r.Vanished)
	if r.Vanished > 0 {
		fmt.Fprintf(&text, ", one in %.1f pairs", r.PairsPerTarget)
	}
	text.WriteString("\n")
	for _, m := range r.Mistakes {
		fmt.Fprintf(&text, "move %d: %s, better %s. %s\n", m.Move, m.Played, m.Better, m.Reason)
	}
	return text.String()
}
