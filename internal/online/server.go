package online

// DefaultServer is where a server is that was started with no flags.
const DefaultServer = "http://127.0.0.1:6464"

// ServerOrDefault returns the server of an address, or [DefaultServer] if the text is no address.
func ServerOrDefault(text string) string {
	address, err := ParseAddress(text)
	if err != nil {
		return DefaultServer
	}
	return address.Server
}
