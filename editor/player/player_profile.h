#pragma once

#include "net/transport/keys.h"
#include "player/player_session.h"

#include <QString>

namespace populace {

/// A player's preferences: key bindings, mouse and volume.
struct PlayerPreferences {
    AvatarControls::InputSettings inputSettings;
    int carry = Qt::Key_E;
    int feed = Qt::Key_F;
    int build = Qt::Key_B;
    int view = Qt::Key_V;
    int chat = Qt::Key_T;
    float volume = 1;
};

/// One key binding of the preferences, with its stored name and its label.
struct KeyBinding {
    const char* name;
    QString label;
    int& key;
};
std::vector<KeyBinding> keyBindingsOf(PlayerPreferences& playerPreferences);
/// The display name of a `Qt::Key`, which may be a modifier key.
QString nameOfKey(int key);

/// What the player stores between runs for one of the user's identities: key, preferences, avatar
/// and cache.
class PlayerProfile {
public:
    /// Any text can name a profile. The default profile's name is empty.
    explicit PlayerProfile(const QString& profile);

    Result<net::KeyPair> identity() const { return net::KeyPair::loadOrCreate(folder_ / "key"); }
    /// Where downloaded worlds and the current avatar are cached.
    std::filesystem::path cacheFolder() const { return folder_ / "library"; }

    PlayerPreferences playerPreferences() const;
    void setPreferences(PlayerPreferences playerPreferences) const;

    /// Defaults to the profile's name, or the user's, with genes derived from that name.
    AvatarChoice avatarChoice() const;
    Status setAvatarChoice(const AvatarChoice& avatarChoice) const;

private:
    QString settingsFile() const { return QString::fromStdString(folder_ / "settings.ini"); }

    QString profile_;
    std::filesystem::path folder_;
};

/// A copy of a choice that uses this serialized asset as its avatar.
Result<AvatarChoice> withAvatar(AvatarChoice avatarChoice, const std::string& avatar);

} // namespace populace
