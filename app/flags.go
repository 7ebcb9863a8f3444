package app

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/program"
)

// parse fills the config from a command line. Its error is for [program.Exit].
func (c *Config) parse(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	flags.StringVar(&c.Mode, "mode", "", "go straight into the mode with this `ID`")
	seed := flags.Uint64("seed", 0, "deal the game of seed `N`")
	flags.IntVar(&c.Level, "level", 0, "start at level `N`, from 1")
	flags.StringVar(&c.LevelsFile, "levels", "", "play the collection of levels in `FILE`")
	flags.StringVar(&c.RulesFile, "rules", "", "play by the rules in `FILE` (TOML)")
	flags.StringVar(&c.ReplayFile, "replay", "", "watch the replay in `FILE`")
	flags.BoolVar(&c.Inspect, "inspect", false, "step through games and replays, and see what each system does")
	flags.StringVar(&c.Open, "open", "", "open a `FILE_OR_LINK` of any kind, and keep it in the menu")
	flags.StringVar(&c.Language, "lang", "", "speak the language with this `TAG`, such as en or ko")
	flags.StringVar(&c.Join, "join", "", "enter the room at this `URL`, or with this code on the last server")
	flags.BoolVar(&c.Anyone, "anyone", false, "play whoever is waiting on the last server")
	flags.StringVar(&c.Name, "name", "", "play online under this `NAME`, from now on")
	options := flags.StringArray("option", nil, "set one of the mode's options, as `NAME=VALUE`")
	flags.StringArrayVar(&c.With, "with", nil, program.WithUsage)
	for _, s := range c.Frontend.Switches {
		flags.BoolVar(s.Value, s.Name, *s.Value, s.Usage)
	}
	wantsBrand := flags.Bool("brand", false, "print the game's title and colour as JSON, for building its site")
	err := program.Parse(flags, args, c.help(), stdout)
	switch {
	case err != nil:
		return err
	case *wantsBrand:
		brand, _ := json.Marshal(brandOf(c.Modes)) // A title and a number always encode.
		return program.Answer(stdout, "%s\n", brand)
	case flags.NArg() > 0:
		return c.strayArgument(flags.Arg(0))
	case flags.Changed("level") && c.Level < 1:
		return program.Usagef("levels are numbered from 1")
	case flags.Changed("seed"):
		c.Seed = seed
	}
	c.Mode = strings.ToLower(c.Mode)
	c.Options, err = c.parseOptions(*options)
	return err
}

func (c *Config) findMode(id string) (engine.Mode, bool) {
	i := slices.IndexFunc(c.Modes, func(mode engine.Mode) bool { return strings.EqualFold(mode.ID, id) })
	if i < 0 {
		return engine.Mode{}, false
	}
	return c.Modes[i], true
}

// strayArgument names the flag that a bare word was probably meant for.
func (c *Config) strayArgument(word string) error {
	mode, isMode := c.findMode(word)
	if isMode {
		return program.Usagef("%q is not a flag: write --mode %s", word, mode.ID)
	}
	return program.Usagef("%.40q is not a flag: a file or a link goes after --open", word)
}

// parseOptions reads NAME=VALUE pairs. It spells each as the mode does, whatever the case of its letters.
func (c *Config) parseOptions(pairs []string) (map[string]string, error) {
	mode, _ := c.findMode(c.Mode)
	options := map[string]string{}
	for _, pair := range pairs {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, program.Usagef("--option takes NAME=VALUE, not %.30q", pair)
		}
		for _, option := range mode.Options {
			if strings.EqualFold(option.Name, name) {
				name = option.Name
				value = spelledAsIn(option.Values, value)
			}
		}
		options[name] = value
	}
	return options, nil
}

// spelledAsIn returns the word of a list that differs from a word only in case, or else that word.
func spelledAsIn(list []string, word string) string {
	i := slices.IndexFunc(list, func(listed string) bool { return strings.EqualFold(listed, word) })
	if i < 0 || slices.Contains(list, word) {
		return word
	}
	return list[i]
}

func (c *Config) help() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: %s [FLAGS]\n\nModes:\n", c.Frontend.Program)
	for _, mode := range c.Modes {
		fmt.Fprintf(&text, "  %-10s %s\n", mode.ID, mode.Summary)
		for _, option := range mode.Options {
			fmt.Fprintf(&text, "  %-10s --option %s=%s\n", "", option.Name, strings.Join(option.Values, "|"))
		}
		if len(mode.Twists()) > 0 {
			fmt.Fprintf(&text, "  %-10s --with %s,...\n", "", mode.Twists()[0].ID)
		}
	}
	text.WriteString("\nPUYO64_HOME, if set, is the folder for settings, records, saved games and replays.")
	return text.String()
}
