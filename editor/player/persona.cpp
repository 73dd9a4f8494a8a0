#include "player/persona.h"

#include "asset/stored.h"
#include "core/file.h"
#include "net/parcels/own_avatar.h"
#include "sim/visitors/speech.h"
#include "tick/packed_commands.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QSettings>
#include <QStandardPaths>

namespace populace {

std::vector<KeyUse> keysOf(Likings& likings) {
    AvatarControls::Habits& habits = likings.habits;
    return {{"forward", QObject::tr("Forward"), habits.forward},
            {"back", QObject::tr("Back", "a direction"), habits.back},
            {"left", QObject::tr("Left"), habits.left},
            {"right", QObject::tr("Right"), habits.right},
            {"run", QObject::tr("Run", "what a key does"), habits.run},
            {"carry", QObject::tr("Pick up or put down"), likings.carry},
            {"build", QObject::tr("Build", "what a key does"), likings.build},
            {"view", QObject::tr("Change the view"), likings.view},
            {"chat", QObject::tr("Chat"), likings.chat}};
}

QString nameOfKey(int key) {
    const QMap<int, int> modifiers{
        {Qt::Key_Shift, Qt::SHIFT}, {Qt::Key_Control, Qt::CTRL}, {Qt::Key_Alt, Qt::ALT}};
    return modifiers.contains(key) ? QKeySequence(modifiers[key] | Qt::Key_A)
                                         .toString(QKeySequence::NativeText)
                                         .chopped(2)
                                   : QKeySequence(key).toString(QKeySequence::NativeText);
}

Persona::Persona(const QString& profile)
    : profile_(profile),
      folder_(
          std::filesystem::path(
              QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
          "populace" / "players" /
          (profile.isEmpty() ? "usual"
                             : "as-" + profile.toUtf8().toPercentEncoding().toStdString())) {}

Likings Persona::likings() const {
    const QSettings stored(settingsFile(), QSettings::IniFormat);
    Likings likings;
    for (const KeyUse& use : keysOf(likings)) {
        use.key = stored.value(QString("keys/") + use.name, use.key).toInt();
    }
    likings.habits.sensitivity = std::clamp(stored.value("sensitivity", 1).toFloat(), 0.1F, 4.F);
    likings.habits.inverted = stored.value("inverted").toBool();
    likings.volume = std::clamp(stored.value("volume", 1).toFloat(), 0.F, 1.F);
    return likings;
}

void Persona::setLikings(Likings likings) const {
    QSettings stored(settingsFile(), QSettings::IniFormat);
    for (const KeyUse& use : keysOf(likings)) {
        stored.setValue(QString("keys/") + use.name, use.key);
    }
    stored.setValue("sensitivity", double{likings.habits.sensitivity});
    stored.setValue("inverted", likings.habits.inverted);
    stored.setValue("volume", double{likings.volume});
}

Attire Persona::attire() const {
    const QSettings stored(settingsFile(), QSettings::IniFormat);
    const auto guise =
        unpacked<Guise>(QByteArray::fromBase64(stored.value("guise").toByteArray()).toStdString());
    if (!guise || !isViable(guise->genes) || !isPlainLine(guise->name, longestName)) {
        std::string name =
            cutTo((profile_.isEmpty() ? qEnvironmentVariable("USER") : profile_).toStdString(),
                  longestName);
        name = isPlainLine(name, longestName) ? name : "visitor";
        return {{.name = name, .genes = drawnGenes(Random()[name])}};
    }
    if (!net::avatarIn(guise->wears)) {
        return {*guise};
    }
    const auto bytes = readFile(folder_ / "avatar.asset");
    const auto worn = bytes ? wearing({*guise}, *bytes) : bytes.diagnostics();
    return worn ? *worn : Attire{{.name = guise->name, .genes = guise->genes}};
}

Status Persona::setAttire(const Attire& attire) const {
    QSettings(settingsFile(), QSettings::IniFormat)
        .setValue("guise", QString(QByteArray::fromStdString(packed(attire.guise)).toBase64()));
    if (!attire.avatar) {
        return Done{};
    }
    // The library's copy is the one that a server is sent, but it may be swept away.
    const std::string bytes = encodeAsset(*attire.avatar);
    const Status lent = net::BlobStore(library()).write(net::Blob::of(bytes), 0, bytes);
    return lent ? writeFile(folder_ / "avatar.asset", bytes) : lent;
}

Result<Attire> wearing(Attire attire, const std::string& avatar) {
    auto asset = net::decodeAvatar(avatar);
    if (!asset) {
        return asset.diagnostics();
    }
    attire.guise.wears = net::wearsOf(net::Blob::of(encodeAsset(*asset)));
    attire.avatar = std::make_shared<const Asset>(*std::move(asset));
    return attire;
}

} // namespace populace
