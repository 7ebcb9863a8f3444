// Command judge measures the review: whether its accuracy tells good players from bad, whether its
// better moves are better, and what it costs.
package main

import (
	"fmt"
	"math"
	"os"
	"time"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/internal/simulate"
)

func main() { os.Exit(program.Exit("judge", run(os.Args[1:]), os.Stderr)) }

// pairsPerGame cuts a mode that has no end to the length of a Daily.
const pairsPerGame = 100

var players = []struct {
	name string
	bot  func(seed uint64) bot.Bot
}{
	{"strong", func(uint64) bot.Bot { return bot.Strong }},
	{"preview", func(uint64) bot.Bot { return bot.Preview }},
	{"preview, 10% slips", func(seed uint64) bot.Bot { return bot.Bot(bot.Preview).Slipping(10, seed) }},
	{"preview, 30% slips", func(seed uint64) bot.Bot { return bot.Bot(bot.Preview).Slipping(30, seed) }},
	{"random", bot.Random},
}

// figures sum up one player's games.
type figures struct {
	mode               engine.Mode
	accuracy           float64   // in all
	gains              []float64 // in points, of each better move over its mistake
	playing, reviewing time.Duration
}

func run(args []string) error {
	flags := program.NewFlags()
	id := flags.String("mode", "daily", "the `ID` of a game for one player")
	games := flags.Int("games", 20, "have each bot play `N` games")
	err := program.Parse(flags, args, "Usage: judge [FLAGS]\n\nMeasure the review.", os.Stdout)
	if err != nil {
		return err
	}
	mode, err := simulate.ModeNamed(catalog.Modes(), *id)
	if err != nil {
		return program.Usagef("--mode %w", err)
	}
	fmt.Println("| Player | Accuracy | Mistakes named | Points gained by the better move | Review's time over play's |")
	for _, player := range players {
		f := figures{mode: mode}
		for seed := range uint64(*games) {
			err = f.add(seed+1, player.bot(seed+1))
			if err != nil {
				return err
			}
		}
		gain, margin := meanOf(f.gains)
		fmt.Printf("| %s | %.1f | %d | %.0f ± %.0f | %.1f |\n", player.name, f.accuracy/float64(*games),
			len(f.gains), gain, margin, f.reviewing.Seconds()/f.playing.Seconds())
	}
	return nil
}

func (f *figures) add(seed uint64, player bot.Bot) error {
	began := time.Now()
	session, err := engine.NewSession(f.mode, engine.Setup{Seed: seed})
	if err != nil {
		return err
	}
	playOut(session, player)
	f.playing += time.Since(began)

	game := replay.Of(session, replay.Label{})
	began = time.Now()
	judged, err := review.Of(f.mode, game, 0, func(int) bool { return true })
	if err != nil {
		return err
	}
	f.reviewing += time.Since(began)

	f.accuracy += judged.Accuracy()
	for _, mistake := range judged.Mistakes() {
		gain := f.scoreAfter(game, mistake.Tick, mistake.Better) - f.scoreAfter(game, mistake.Tick, mistake.Played)
		f.gains = append(f.gains, float64(gain))
	}
	return nil
}

// scoreAfter takes a game over at a tick, makes a move, and has the strong bot play the rest.
func (f *figures) scoreAfter(game replay.Game, tick int, move engine.Move) int {
	session, _ := engine.NewSession(f.mode, game.Setup) // it has been started so before
	session.PlayTo(tick, game.Presses)
	first := true
	playOut(session, func(s *bot.Situation) bot.Placement {
		for _, p := range s.Placements() {
			if first && p.Text(s.Pairs[0]) == move.Name {
				first = false
				return p
			}
		}
		return bot.Strong(s)
	})
	return session.Score()
}

func playOut(session *engine.Session, player bot.Bot) {
	w, pilot := session.World(), player.Pilot(bot.Pace{})
	for !session.Status().Over() && engine.The(w, components.Tally).Landed <= pairsPerGame {
		if session.Status() == components.Cleared {
			session.Step(engine.Continue)
		} else {
			session.Step(pilot(w))
		}
	}
}

// meanOf returns the mean of some values, and its standard error.
func meanOf(values []float64) (mean, margin float64) {
	if len(values) == 0 {
		return 0, 0
	}
	count := float64(len(values))
	var sum, squares float64
	for _, value := range values {
		sum += value
		squares += value * value
	}
	mean = sum / count
	return mean, math.Sqrt((squares/count - mean*mean) / count)
}
