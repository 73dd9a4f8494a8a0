#pragma once

#include "net/line/keys.h"
#include "player/outing.h"

#include <QString>

namespace populace {

/// How a player likes its controls.
struct PlayerPreferences {
    AvatarControls::InputSettings inputSettings;
    int carry = Qt::Key_E;
    int build = Qt::Key_B;
    int view = Qt::Key_V;
    int chat = Qt::Key_T;
    float volume = 1;
};

/// Each key of the likings, with what it is stored and shown as.
struct KeyBinding {
    const char* name;
    QString label;
    int& key;
};
std::vector<KeyBinding> keyBindingsOf(PlayerPreferences& playerPreferences);
/// Of a `Qt::EntityKey`, modifiers included.
QString nameOfKey(int key);

/// What a player keeps of one of its user's identities, from one start to the next.
class PlayerProfile {
public:
    /// Any text names one. The usual one has none.
    explicit PlayerProfile(const QString& profile);

    Result<net::KeyPair> identity() const { return net::KeyPair::loadOrCreate(folder_ / "key"); }
    /// Where fetched worlds are kept, and the avatar that is worn.
    std::filesystem::path cacheFolder() const { return folder_ / "library"; }

    PlayerPreferences playerPreferences() const;
    void setPreferences(PlayerPreferences playerPreferences) const;

    /// At first the profile's name, or the user's, with genes to go with it.
    AvatarChoice avatarChoice() const;
    Status setAvatarChoice(const AvatarChoice& avatarChoice) const;

private:
    QString settingsFile() const { return QString::fromStdString(folder_ / "settings.ini"); }

    QString profile_;
    std::filesystem::path folder_;
};

/// An attire that wears these bytes of a stored asset.
Result<AvatarChoice> withAvatar(AvatarChoice avatarChoice, const std::string& avatar);

} // namespace populace
