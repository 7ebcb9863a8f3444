package online

import (
	"crypto/rand"
	"net/url"
	"regexp"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
)

// Address is a server and, unless Code is empty, a room on it.
type Address struct {
	Server string // an http or https URL with no slash at its end
	Code   string
}

var (
	validCode  = regexp.MustCompile(`^[A-Za-z0-9]{4,16}$`)
	errCode    = lang.Errorf("A room's code is 4 to 16 letters or digits.")
	errAddress = lang.Errorf("That is not a server's address, such as http://192.168.0.5:6464.")
)

// ParseCode returns a room's code in capitals, as the server knows it.
func ParseCode(code string) (string, error) {
	if !validCode.MatchString(code) {
		return "", errCode
	}
	return strings.ToUpper(code), nil
}

// NewCode returns a code that is easy to read out: it has no vowel, and no digit that looks like a letter.
func NewCode() string {
	const letters = "BCDFGHJKLMNPQRSTVWXZ3479"
	code := make([]byte, 6)
	rand.Read(code)
	for i := range code {
		code[i] = letters[int(code[i])%len(letters)]
	}
	return string(code)
}

// ParseAddress reads a server's address or a room's link, with or without its "http://". The page
// that a link leads to, "?join=CODE", is a link too.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(textfile.Plain(text))
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return Address{}, errAddress
	}
	path := strings.TrimRight(strings.TrimSuffix(parsed.Path, "/index.html"), "/")
	code := parsed.Query().Get("join")
	room := strings.LastIndex(path, "/r/")
	if room >= 0 && code == "" {
		code = path[room+len("/r/"):]
		path = path[:room]
	}
	server := url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: path}
	address := Address{Server: server.String()}
	if code != "" {
		address.Code, err = ParseCode(code)
	}
	return address, err
}

// MaxLinkLength is the most characters that the address of a server or of a room may have.
const MaxLinkLength = 300

// roomLink matches a room's link, up to the end of its code.
var roomLink = regexp.MustCompile(
	`(?i)(https?://[^\s<>"()]+?|[a-z0-9][\w.-]*[.:]\w+[^\s<>"()]*?|localhost)(/r/|[?&]join=)[a-z0-9]{4,16}\b`)

// FindRoom returns the first room whose link is in a message, whatever words or signs stand round it.
func FindRoom(message string) (Address, bool) {
	const longestMessage = 16 << 10
	message = textfile.Plain(message[:min(len(message), longestMessage)])
	for _, link := range roomLink.FindAllString(message, -1) {
		address, err := ParseAddress(strings.Replace(link, "/R/", "/r/", 1))
		if err == nil && address.Code != "" && len(link) <= MaxLinkLength {
			return address, true
		}
	}
	return Address{}, false
}

// ParseRoom reads a room's link, or a bare code for the given server, which may be empty.
func ParseRoom(text, server string) (Address, error) {
	found, isLink := FindRoom(text)
	if isLink {
		return found, nil
	}
	text = strings.Trim(textfile.Plain(text), " \t\r\n.,!\"'")
	if strings.ContainsAny(text, "/.:") {
		address, err := ParseAddress(text)
		if err == nil && address.Code == "" {
			err = lang.Errorf("That link has no room in it. A room's link ends in /r/CODE.")
		}
		return address, err
	}
	code, err := ParseCode(text)
	if err == nil && server == "" {
		err = lang.Errorf("A code alone does not say which server. Give the whole link.")
	}
	return Address{Server: server, Code: code}, err
}

// Link returns the URL of the room. With no code it is that of the place where strangers are paired.
func (a Address) Link() string {
	if a.Code == "" {
		return a.Server + "/pair"
	}
	return a.Server + "/r/" + a.Code
}
