#pragma once

#include "net/line/keys.h"
#include "player/outing.h"

#include <QString>

namespace populace {

/// How a player likes its controls.
struct Likings {
    AvatarControls::Habits habits;
    int carry = Qt::Key_E;
    int build = Qt::Key_B;
    int view = Qt::Key_V;
    int chat = Qt::Key_T;
    float volume = 1;
};

/// Each key of the likings, with what it is stored and shown as.
struct KeyUse {
    const char* name;
    QString label;
    int& key;
};
std::vector<KeyUse> keysOf(Likings& likings);
/// Of a `Qt::Key`, modifiers included.
QString nameOfKey(int key);

/// What a player keeps of one of its user's identities, from one start to the next.
class Persona {
public:
    /// Any text names one. The usual one has none.
    explicit Persona(const QString& profile);

    Result<net::KeyPair> identity() const { return net::KeyPair::keptIn(folder_ / "key"); }
    /// Where fetched worlds are kept, and the avatar that is worn.
    std::filesystem::path library() const { return folder_ / "library"; }

    Likings likings() const;
    void setLikings(Likings likings) const;

    /// At first the profile's name, or the user's, with genes to go with it.
    Attire attire() const;
    Status setAttire(const Attire& attire) const;

private:
    QString settingsFile() const { return QString::fromStdString(folder_ / "settings.ini"); }

    QString profile_;
    std::filesystem::path folder_;
};

/// An attire that wears these bytes of a stored asset.
Result<Attire> wearing(Attire attire, const std::string& avatar);

} // namespace populace
