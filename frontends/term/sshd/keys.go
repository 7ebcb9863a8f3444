package sshd

import (
	"crypto/sha256"
	"encoding/hex"

	"golang.org/x/crypto/ssh"
)

// identity is the key that a player has proved to own. Its zero value is a guest's.
type identity struct {
	hash        string // of the key; it names the player's folder
	fingerprint string // the key as ssh-keygen -l names it
	// certificateHash is that of the certificate that the key came in, if any. Earlier servers named the folder by it.
	certificateHash string
}

// identityKey finds an identity in a connection's permissions. Only those of the method that succeeds are kept,
// so a key that was offered and never proved is nobody's identity.
type identityKey struct{}

func identityOf(client *ssh.ServerConn) identity {
	player, _ := client.Permissions.ExtraData[identityKey{}].(identity)
	return player
}

// sshConfig lets everyone in. A client tries its keys first, and then answers a challenge that has no questions.
func (s *Server) sshConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:               "SSH-2.0-puyo64",
		PublicKeyCallback:           admitKey,
		KeyboardInteractiveCallback: admitGuest,
	}
	config.AddHostKey(s.hostKey)
	return config
}

// admitKey takes a certificate for the key inside it, which stays the same when the certificate is renewed.
func admitKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	var player identity
	certificate, isCertificate := key.(*ssh.Certificate)
	if isCertificate {
		player.certificateHash = hashOf(certificate)
		key = certificate.Key
	}
	player.hash = hashOf(key)
	player.fingerprint = ssh.FingerprintSHA256(key)
	return &ssh.Permissions{ExtraData: map[any]any{identityKey{}: player}}, nil
}

func admitGuest(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	return &ssh.Permissions{}, nil
}

func hashOf(key ssh.PublicKey) string {
	hash := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(hash[:])
}
