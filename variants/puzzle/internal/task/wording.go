package task

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puyo64/lang"
)

// The least and the most that a target can be.
const (
	minTarget = 2
	MaxTarget = 1_000_000
)

var countWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

const (
	makeVerb  = `^(?:(?:make|get|reach|vanish) ?)?`
	inOneDrop = ` ?(?:(?:in|with) (?:1 |single |same )?(?:drop|move|go)|at once|together)$`
)

// wordings are the ways to say each goal, as plainWords leaves them. The first that matches holds.
var wordings = []struct {
	kind    Kind
	pattern *regexp.Regexp
}{
	{Make, regexp.MustCompile(makeVerb + `(?:(?P<count>[1-9])(?: ?x ?| ))?(?P<target>[1-9]\d*)(?: ?s)?$`)},
	{MakeAtOnce, regexp.MustCompile(makeVerb + `(?P<count>[2-9])(?: ?x ?| )(?:(?P<target>[1-9]\d*) ?s?)?` + inOneDrop)},
	{BringDown, regexp.MustCompile(`^(?:leave )?(?:nothing|no numbers?) (?:over|above) (?P<target>[1-9]\d*)$`)},
	{BringDown, regexp.MustCompile(`^bring(?: [a-z]+| \d+)* down(?: \d+)?(?: [a-z]+| (?P<target>64))*$`)},
	{Clear, regexp.MustCompile(`^(?:leave )?no numbers?(?: left)?$`)},
	{Clear, regexp.MustCompile(`^(?:(?:clear|remove)(?: all| every)? numbers?|clear(?: all)?)$`)},
	{Score, regexp.MustCompile(`^score (?P<count>[1-9]\d{0,3})(?: points)?$`)},
}

var (
	thousands = regexp.MustCompile(`\b,(\d{3})`)
	// unclear is a fraction or a negative number, whose marks plainWords would drop, or "2 400", which is one number
	// in some countries.
	unclear = regexp.MustCompile(`\d[.,/]\d|(?:^|\s)[-−]\d|\d \d{3}\W*$`)
	// limitWord promises a number, which a goal such as "bring it down to ten" does not give in digits.
	limitWord = regexp.MustCompile(` (?:to|below|under|by|than|until|over|above)\b`)
)

// parseGoal also returns the target that the text names, or 0.
func parseGoal(text string) (goal Goal, target int, err error) {
	whole := withoutCommas(text)
	words := plainWords(whole)
	goal, digits := matchGoal(words)
	// In "make two", the word is a count that has lost its target.
	spelled := !strings.Contains(whole, digits)
	if goal.Kind == 0 || spelled || unclear.MatchString(whole) || digits == "" && limitWord.MatchString(words) {
		return Goal{}, 0, lang.Errorf(`%.40q is not a goal: write "make 64", "make two 64s", `+
			`"make two 64s in one drop", "nothing over 64" or "leave no number"`, text)
	}
	if digits != "" {
		target, err = ParseTarget(digits)
	}
	return goal, target, err
}

// matchGoal returns a goal and the digits of its target, or nothing if no wording matches.
func matchGoal(words string) (goal Goal, target string) {
	for _, wording := range wordings {
		match := wording.pattern.FindStringSubmatch(words)
		if match == nil {
			continue
		}
		group := func(name string) string {
			i := wording.pattern.SubexpIndex(name)
			if i >= 0 {
				return match[i]
			}
			return ""
		}
		goal.Kind = wording.kind
		goal.Count, _ = strconv.Atoi(group("count"))
		if goal.Kind == Make {
			goal.Count = max(goal.Count, 1)
		}
		return goal, group("target")
	}
	return Goal{}, ""
}

// ParseTarget reads the number that vanishes.
func ParseTarget(text string) (int, error) {
	target, err := strconv.Atoi(withoutCommas(text))
	if err != nil || target < minTarget || target > MaxTarget {
		return 0, lang.Errorf("a target is a number from %d to %d, not %.20q", minTarget, MaxTarget, text)
	}
	return target, nil
}

// withoutCommas writes 1,000 as 1000.
func withoutCommas(text string) string { return thousands.ReplaceAllString(text, "$1") }

// plainWords drops case, punctuation and articles, and writes counts as digits.
func plainWords(text string) string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var words []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), separates) {
		n := slices.Index(countWords, word)
		if n >= 0 {
			word = strconv.Itoa(n + 1)
		}
		if word != "a" && word != "the" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
