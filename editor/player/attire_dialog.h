#pragma once

#include "importing/import_process.h"
#include "play/theatre.h"
#include "player/persona.h"

#include <QDialog>
#include <QTemporaryDir>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace populace {

/// Has a visitor choose a name and a body.
class AttireDialog : public QDialog {
    Q_OBJECT
public:
    /// `world` is the one whose characters are on offer, if there is one yet.
    AttireDialog(const Attire& attire, const Project& world, Theatre& theatre, QWidget* parent);

    Attire attire() const;
    /// Reads any importable figure in a child process, and then wears it.
    void import(const QString& file);

private:
    void fillBodies();
    void chooseFile();
    void collect(const QJsonArray& imported, const QString& remarks);
    void wear(const std::string& avatar);
    void setGenes(const Genes& genes);
    void refresh();

    Attire attire_;
    Attire brought_; ///< The last imported avatar, while another body is chosen.
    Project world_;
    Theatre& theatre_;
    QLineEdit* name_;
    QComboBox* bodies_;
    QLabel* portrait_;
    QLabel* remark_;
    QPushButton* mend_;
    QPushButton* done_ = nullptr;
    QTemporaryDir scratch_;
    ImportProcess importer_;
};

} // namespace populace
