#pragma once

#include "importing/import_process.h"
#include "play/scene_renderer.h"
#include "player/player_profile.h"

#include <QDialog>
#include <QTemporaryDir>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace populace {

/// Lets a visitor choose a name and a body.
class AvatarDialog : public QDialog {
    Q_OBJECT
public:
    /// `world` is the one whose characters are on offer, if there is one yet.
    AvatarDialog(const AvatarChoice& avatarChoice, const Project& world,
                 SceneRenderer& sceneRenderer, QWidget* parent);

    AvatarChoice avatarChoice() const;
    /// Imports a figure in a child process, and then uses it as the avatar.
    void import(const QString& file);

private:
    void fillBodies();
    void chooseFile();
    void handleImported(const QJsonArray& imported, const QString& messages);
    void useAvatar(const std::string& avatar);
    void setGenes(const Genes& genes);
    void refresh();

    AvatarChoice avatarChoice_;
    AvatarChoice lastImported_; ///< The last imported avatar, while another body is chosen.
    Project world_;
    SceneRenderer& sceneRenderer_;
    QLineEdit* name_;
    QComboBox* bodies_;
    QLabel* portrait_;
    QLabel* message_;
    QPushButton* fixButton_;
    QPushButton* okButton_ = nullptr;
    QTemporaryDir scratch_;
    ImportProcess importer_;
};

} // namespace populace
