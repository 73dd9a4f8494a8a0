#include "player/player_profile.h"

#include "asset/asset_file.h"
#include "core/file.h"
#include "net/bundles/custom_avatar.h"
#include "sim/visitors/input_validation.h"
#include "tick/command_serialization.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QSettings>
#include <QStandardPaths>

namespace populace {

std::vector<KeyBinding> keyBindingsOf(PlayerPreferences& playerPreferences) {
    AvatarControls::InputSettings& inputSettings = playerPreferences.inputSettings;
    return {{"forward", QObject::tr("Forward"), inputSettings.forward},
            {"back", QObject::tr("Back", "a direction"), inputSettings.back},
            {"left", QObject::tr("Left"), inputSettings.left},
            {"right", QObject::tr("Right"), inputSettings.right},
            {"run", QObject::tr("Run", "what a key does"), inputSettings.run},
            {"carry", QObject::tr("Pick up or put down"), playerPreferences.carry},
            {"feed", QObject::tr("Drop food"), playerPreferences.feed},
            {"build", QObject::tr("Build", "what a key does"), playerPreferences.build},
            {"view", QObject::tr("Change the view"), playerPreferences.view},
            {"chat", QObject::tr("Chat"), playerPreferences.chat}};
}

QString nameOfKey(int key) {
    const QMap<int, int> modifiers{
        {Qt::Key_Shift, Qt::SHIFT}, {Qt::Key_Control, Qt::CTRL}, {Qt::Key_Alt, Qt::ALT}};
    return modifiers.contains(key) ? QKeySequence(modifiers[key] | Qt::Key_A)
                                         .toString(QKeySequence::NativeText)
                                         .chopped(2)
                                   : QKeySequence(key).toString(QKeySequence::NativeText);
}

PlayerProfile::PlayerProfile(const QString& profile)
    : profile_(profile),
      folder_(
          std::filesystem::path(
              QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
          "populace" / "players" /
          (profile.isEmpty() ? "usual"
                             : "as-" + profile.toUtf8().toPercentEncoding().toStdString())) {}

PlayerPreferences PlayerProfile::playerPreferences() const {
    const QSettings stored(settingsFile(), QSettings::IniFormat);
    PlayerPreferences playerPreferences;
    for (const KeyBinding& use : keyBindingsOf(playerPreferences)) {
        use.key = stored.value(QString("keys/") + use.name, use.key).toInt();
    }
    playerPreferences.inputSettings.sensitivity =
        std::clamp(stored.value("sensitivity", 1).toFloat(), 0.1F, 4.F);
    playerPreferences.inputSettings.inverted = stored.value("inverted").toBool();
    playerPreferences.volume = std::clamp(stored.value("volume", 1).toFloat(), 0.F, 1.F);
    return playerPreferences;
}

void PlayerProfile::setPreferences(PlayerPreferences playerPreferences) const {
    QSettings stored(settingsFile(), QSettings::IniFormat);
    for (const KeyBinding& use : keyBindingsOf(playerPreferences)) {
        stored.setValue(QString("keys/") + use.name, use.key);
    }
    stored.setValue("sensitivity", double{playerPreferences.inputSettings.sensitivity});
    stored.setValue("inverted", playerPreferences.inputSettings.inverted);
    stored.setValue("volume", double{playerPreferences.volume});
}

AvatarChoice PlayerProfile::avatarChoice() const {
    const QSettings stored(settingsFile(), QSettings::IniFormat);
    const auto appearance = deserialize<Appearance>(
        QByteArray::fromBase64(stored.value("guise").toByteArray()).toStdString());
    if (!appearance || !genesAreValid(appearance->genes) ||
        !isPlainLine(appearance->name, maxNameBytes)) {
        std::string name = truncateUtf8(
            (profile_.isEmpty() ? qEnvironmentVariable("USER") : profile_).toStdString(),
            maxNameBytes);
        name = isPlainLine(name, maxNameBytes) ? name : "visitor";
        return {{.name = name, .genes = randomGenes(Random()[name])}};
    }
    if (!net::parseAvatarId(appearance->wears)) {
        return {*appearance};
    }
    const auto bytes = readFile(folder_ / "avatar.asset");
    const auto worn = bytes ? withAvatar({*appearance}, *bytes) : bytes.diagnostics();
    return worn ? *worn : AvatarChoice{{.name = appearance->name, .genes = appearance->genes}};
}

Status PlayerProfile::setAvatarChoice(const AvatarChoice& avatarChoice) const {
    QSettings(settingsFile(), QSettings::IniFormat)
        .setValue(
            "guise",
            QString(QByteArray::fromStdString(serialize(avatarChoice.appearance)).toBase64()));
    if (!avatarChoice.avatar) {
        return Done{};
    }
    // The cache's copy is the one that is uploaded to a server, but it may be evicted.
    const std::string bytes = encodeAsset(*avatarChoice.avatar);
    const Status cached = net::BlobStore(cacheFolder()).write(net::Blob::of(bytes), 0, bytes);
    return cached ? writeFile(folder_ / "avatar.asset", bytes) : cached;
}

Result<AvatarChoice> withAvatar(AvatarChoice avatarChoice, const std::string& avatar) {
    auto asset = net::decodeAvatar(net::withTexturesToFit(avatar));
    if (!asset) {
        return asset.diagnostics();
    }
    avatarChoice.appearance.wears = net::avatarIdOf(net::Blob::of(encodeAsset(*asset)));
    avatarChoice.avatar = std::make_shared<const Asset>(*std::move(asset));
    return avatarChoice;
}

} // namespace populace
