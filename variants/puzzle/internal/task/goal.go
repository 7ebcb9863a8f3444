package task

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puyo64/rules"
)

// Kind is what a goal asks for.
type Kind uint8

// The kinds of goal.
const (
	Make       Kind = iota + 1 // Count 64s, in any drops
	MakeAtOnce                 // Count 64s in one drop, with its cascade
	BringDown                  // no number over 64
	Clear                      // no number at all
)

// Goal is what is left to do.
type Goal struct {
	Kind  Kind
	Count int
}

// After returns what is left to do once a drop has made so many 64s and left this board,
// and whether that is nothing.
func (g Goal) After(board *rules.Board, made int) (rest Goal, met bool) {
	switch g.Kind {
	case Make:
		g.Count -= made
		return g, g.Count <= 0
	case MakeAtOnce:
		return g, made >= g.Count
	case BringDown:
		return g, !holdsOver(board, Laws.Target)
	}
	return g, !holdsOver(board, 0)
}

func holdsOver(board *rules.Board, limit int) bool {
	for column := range Laws.Columns {
		for row := Laws.Rows - board.Height(column); row < Laws.Rows; row++ {
			if int(board.At(column, row)) > limit {
				return true
			}
		}
	}
	return false
}

var countWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// Words returns the goal as a short phrase and, for some, a condition to follow it.
func (g Goal) Words() (phrase, condition string) {
	switch {
	case g.Kind == BringDown:
		return "nothing over 64", ""
	case g.Kind == Clear:
		return "leave no number", ""
	case g.Count == 1:
		return "make 64", ""
	case g.Kind == MakeAtOnce:
		condition = "in one drop"
	}
	return "make " + countWords[g.Count-1] + " 64s", condition
}

func (g Goal) String() string {
	phrase, condition := g.Words()
	return strings.TrimSpace(phrase + " " + condition)
}

// The wordings of each goal, as plainWords leaves them.
var (
	makeWording  = regexp.MustCompile(`^(?:(?:make|get|reach|vanish) ?)?(?:([1-9])(?: ?x ?| ))?(64 ?s?)? ?((?:in|with) (?:1 |single |same )?(?:drop|move|go)|at once|together)?$`)
	downWording  = regexp.MustCompile(`^(?:bring(?: [a-z]+| \d+)* down(?: \d+)?(?: [a-z]+| 64)*|(?:leave )?(?:nothing|no numbers?) (?:over|above) 64)$`)
	clearWording = regexp.MustCompile(`^(?:(?:leave )?no numbers?(?: left)?|(?:clear|remove)(?: all| every)? numbers?|clear(?: all)?)$`)
)

func parseGoal(text string) (Goal, error) {
	words := plainWords(text)
	switch match := makeWording.FindStringSubmatch(words); {
	case match != nil && match[2] != "", match != nil && match[1] != "" && match[3] != "":
		count, _ := strconv.Atoi(match[1])
		if count > 1 && match[3] != "" {
			return Goal{MakeAtOnce, count}, nil
		}
		if match[3] == "" { // one 64 "in one drop" would be a limit on the pairs
			return Goal{Make, max(count, 1)}, nil
		}
	case downWording.MatchString(words):
		return Goal{Kind: BringDown}, nil
	case clearWording.MatchString(words):
		return Goal{Kind: Clear}, nil
	}
	return Goal{}, fmt.Errorf(`%.40q is not a goal: write "make 64", "make two 64s", "make two 64s in one drop", "nothing over 64" or "leave no number"`, text)
}

// plainWords drops case, punctuation and articles, and writes counts as digits.
func plainWords(text string) string {
	var words []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if n := slices.Index(countWords, word); n >= 0 {
			word = strconv.Itoa(n + 1)
		}
		if word != "a" && word != "the" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
