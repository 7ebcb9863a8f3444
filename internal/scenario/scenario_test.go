package scenario

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestUTF16ReadsLikeUTF8(t *testing.T) {
	const lines = "{}\r\n{\"stage\": 2}\r\n"
	answers := func(input string) string {
		var out strings.Builder
		if err := Serve(strings.NewReader(input), &out, func(err error) { t.Error(err) }); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got := answers("\xff\xfe" + strings.Join(strings.Split(lines, ""), "\x00") + "\x00"); got != answers(lines) || got == "" {
		t.Errorf("got %q", got)
	}
}

func FuzzServe(f *testing.F) {
	f.Add(`{"stage": 4, "score": 595, "vanished": 1, "board": ["60 + . . ."], "pairs": "4-@2 8+@0", "input": "drop continue wait:30"}`)
	f.Add("{\"board\": [\"2 . . . .\", \". . . . .\"]}\r\n[]\n")
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		bad := 0
		if err := Serve(strings.NewReader(input), &out, func(error) { bad++ }); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			var reply struct{ State, Error string }
			if err := json.Unmarshal([]byte(line), &reply); err != nil || (reply.State == "") == (reply.Error == "") {
				t.Fatalf("answered %q", line)
			}
			if reply.Error != "" {
				bad--
			}
		}
		if bad != 0 {
			t.Error("the bad lines that were answered are not those that were reported")
		}
	})
}
