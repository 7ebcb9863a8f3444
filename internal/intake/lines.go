package intake

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
)

// Line is one hand-in or link of a text.
type Line struct {
	Number int // of the line on which it begins, from 1
	// Name is the sender's, from the link or, if that cannot be opened, from the words before it. It may be empty.
	Name    string
	Content links.Content
	Report  links.Report // of a hand-in
	Err     error        // why it cannot be opened

	link   *links.Found // nil if a hand-in has lost its link
	last   int          // the line on which it ends
	isSure bool         // the text is there for its sake: it is a hand-in, or a link with nothing before it
}

// Refusal returns why the line cannot be opened, with its number and name, or nil.
func (l Line) Refusal() error {
	switch {
	case l.Err == nil:
		return nil
	case l.Name == "":
		return &textfile.Error{Line: l.Number, Err: l.Err}
	}
	return lang.Errorf("line %d, %s: %w", l.Number, l.Name, l.Err)
}

var errLostLink = lang.Errorf("it has lost its link: ask for the whole line again")

// separator stands between the parts of a hand-in's line, in every language.
const separator = "·"

var (
	// setCode is the fingerprint of the levels in a hand-in's line, such as "(set 4c6c2b)".
	setCode = regexp.MustCompile(`\([^()]{0,20}\b[0-9a-f]{6}\)`)
	// leadingLink matches the start of a text that begins with a link.
	leadingLink = regexp.MustCompile(`(?i)^[\s<("]*(https?://[^#\s]*(#|%23))?p64v\d`)
)

// headBytes is as much of a line as may come before its link.
const headBytes = 600

func head(line string) string { return line[:min(len(line), headBytes)] }

// section is the part of a text from one hand-in's line to the next. The first is what comes before any.
type section struct {
	line, offset int // where it begins
	name         string
	isHandIn     bool
}

// findSections stops at one past the most links that a text may hold.
func findSections(text string) []section {
	sections := []section{{line: 1}}
	number, offset := 0, 0
	for line := range strings.Lines(text) {
		number++
		if strings.Contains(line, "(") && strings.Contains(line, ")") && isHandIn(head(line)) {
			sections = append(sections, section{line: number, offset: offset, name: nameOn(line), isHandIn: true})
		}
		if len(sections) > links.MaxLinks+1 {
			break
		}
		offset += len(line)
	}
	return sections
}

// isHandIn also knows a line whose dots were lost to another encoding, if its link is still there.
func isHandIn(line string) bool {
	return (strings.Contains(line, separator) || strings.Contains(line, "p64v")) && setCode.MatchString(line)
}

// nameOn returns the words before a line's first separator, without the quotes of mail or of a spreadsheet.
func nameOn(line string) string {
	name, _, found := strings.Cut(head(line), separator)
	if !found {
		return ""
	}
	return textfile.Name(strings.TrimLeft(textfile.Unquote(name), `"`), links.MaxTitle)
}

// findLines lists the hand-ins and the links of a text, and opens none.
func findLines(text string) []Line {
	var lines []Line
	sections := findSections(text)
	for i, s := range sections {
		end := len(text)
		if i+1 < len(sections) {
			end = sections[i+1].offset
		}
		lines = s.appendLines(lines, text[s.offset:end])
		if len(lines) > links.MaxLinks {
			break
		}
	}
	if len(lines) > 0 && leadingLink.MatchString(head(text)) {
		lines[0].isSure = true
	}
	return lines
}

// appendLines gives a hand-in the first link of its section. Any other link is a line of its own, unless it is the
// same again, as mail shows one.
func (s section) appendLines(lines []Line, text string) []Line {
	found := links.Find(text)
	if s.isHandIn && len(found) == 0 {
		return append(lines, Line{Number: s.line, last: s.line, Name: s.name, Err: errLostLink})
	}
	for i, link := range found {
		line := Line{Number: s.line + link.Line - 1, last: s.line + link.EndLine - 1, link: &link}
		switch {
		case s.isHandIn && i == 0:
			line.Number = s.line
			line.Name = s.name
			line.isSure = true
		case s.isHandIn && link.Code == found[0].Code:
			lines[len(lines)-1].last = line.last
			continue
		}
		lines = append(lines, line)
	}
	return lines
}

// openLines makes a text with one link into its content, and any other into a List.
func (s Sorter) openLines(item *Item, text string, lines []Line, budget *links.Budget) error {
	item.IsLink = true
	if len(lines) > links.MaxLinks {
		return lang.Errorf("it is past the limit of %d links in one text", links.MaxLinks)
	}
	item.PassedOver = accountFor(text, lines)
	for i := range lines {
		line := &lines[i]
		if line.link == nil {
			continue
		}
		line.Content, line.Err = line.link.Open(s.Modes, budget)
		if line.Err == nil && line.Content.Kind == links.HandIn {
			mode, _ := line.Content.FindMode(s.Modes) // Open has found it.
			line.Report, line.Err = line.Content.Report(mode)
		}
		if errors.Is(line.Err, replay.ErrStopped) {
			return line.Err
		}
		line.Name = cmp.Or(line.Content.Name, line.Name)
	}
	item.Lines = lines
	if len(lines) > 1 {
		item.Kind = List
		return nil
	}
	item.Kind = Content
	item.Content = lines[0].Content
	item.PassedOver = nil
	if lines[0].Name != "" {
		return lines[0].Refusal()
	}
	return lines[0].Err
}

// accountFor names each link by the words on its line, and lists the lines with words that belong to none.
func accountFor(text string, lines []Line) (passedOver []int) {
	next, number := 0, 0
	for words := range strings.Lines(text) {
		number++
		for next < len(lines) && lines[next].last < number {
			next++
		}
		switch {
		case next < len(lines) && lines[next].Number == number:
			lines[next].Name = cmp.Or(lines[next].Name, nameOn(words))
		case next < len(lines) && lines[next].Number < number:
		case strings.TrimSpace(textfile.Unquote(words)) != "":
			passedOver = append(passedOver, number)
		}
	}
	return passedOver
}

// PassedOverWarning names the lines of a List that were passed over, or returns nil if there are none.
func (item Item) PassedOverWarning() error {
	const mostNamed = 20
	var numbers []string
	for _, number := range item.PassedOver[:min(len(item.PassedOver), mostNamed)] {
		numbers = append(numbers, strconv.Itoa(number))
	}
	if len(item.PassedOver) > mostNamed {
		numbers = append(numbers, "…")
	}
	if len(numbers) == 0 {
		return nil
	}
	return lang.Errorf("lines with no hand-in or link were passed over: %s", strings.Join(numbers, ", "))
}

// isCommented reports whether a line, counted from 1, has a comment on it.
func isCommented(text string, number int) bool {
	for line := range strings.Lines(text) {
		number--
		if number == 0 {
			return strings.Contains(line, "# ")
		}
	}
	return false
}
