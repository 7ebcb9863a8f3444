package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/program"
)

var twistsCommand = command{
	name:      "twists",
	arguments: "[--json]",
	summary:   "List the twists and hazards that a player can add with --with, or be offered.",
	prepare: func(flags *pflag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print one JSON array in place of the table")
		return func(env Env, args []string) error {
			if len(args) > 0 {
				return program.Usagef("twists takes no %.30q: it lists them all", args[0])
			}
			if *asJSON {
				return json.NewEncoder(env.Out).Encode(listTwists(env.Modes))
			}
			return printTwists(env, listTwists(env.Modes))
		}
	},
}

// twistReport is a plugin as the command prints it.
type twistReport struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Summary   string   `json:"summary"`
	Hazard    bool     `json:"hazard"`
	Modes     []string `json:"modes"`
	Conflicts []string `json:"conflicts"`
}

// listTwists returns every plugin that a player of some mode can come by, in the order of their IDs.
func listTwists(modes []engine.Mode) []twistReport {
	var plugins []*engine.Plugin
	takers := map[string][]string{}
	for _, mode := range modes {
		for _, p := range twistsOf(mode) {
			if takers[p.ID] == nil {
				plugins = append(plugins, p)
			}
			takers[p.ID] = append(takers[p.ID], mode.ID)
		}
	}
	slices.SortFunc(plugins, func(a, b *engine.Plugin) int { return cmp.Compare(a.ID, b.ID) })
	reports := []twistReport{}
	for _, p := range plugins {
		report := twistReport{ID: p.ID, Name: p.Name, Summary: p.Summary, Hazard: p.Hazard, Modes: takers[p.ID]}
		report.Conflicts = []string{}
		for _, other := range plugins {
			if p.ConflictsWith(other) {
				report.Conflicts = append(report.Conflicts, other.ID)
			}
		}
		reports = append(reports, report)
	}
	return reports
}

// twistsOf returns the plugins that a mode's player can choose before a game, or be offered in one.
func twistsOf(mode engine.Mode) []*engine.Plugin {
	pool, _ := mode.FillPool(nil) // None is named, so none is unknown.
	return slices.DeleteFunc(mode.Plugins(), func(p *engine.Plugin) bool {
		return !mode.Offers(p.ID) && (p.Quiet || !slices.Contains(pool, p.ID))
	})
}

// printTwists groups the twists under the modes that take them.
func printTwists(env Env, reports []twistReport) error {
	if len(reports) == 0 {
		return env.printf("This program has no twists.\n")
	}
	slices.SortStableFunc(reports, func(a, b twistReport) int {
		return cmp.Or(cmp.Compare(len(b.Modes), len(a.Modes)), slices.Compare(a.Modes, b.Modes))
	})
	table := tabwriter.NewWriter(env.Out, 0, 0, 2, ' ', 0)
	for i, report := range reports {
		if i == 0 || !slices.Equal(report.Modes, reports[i-1].Modes) {
			fmt.Fprintf(table, "For %s:\n", strings.Join(report.Modes, ", "))
		}
		words := report.Summary
		if report.Hazard {
			words = "Hazard. " + words
		}
		if len(report.Conflicts) > 0 {
			words += " Not with " + strings.Join(report.Conflicts, ", ") + "."
		}
		fmt.Fprintf(table, "  %s\t%s\n", report.ID, words)
	}
	return table.Flush()
}
