#pragma once

#include "world/project.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace populace {

struct Take;

/// Asks for the range, the format and the size of an export or a film, and estimates its files.
class OutputDialog : public QDialog {
    Q_OBJECT
public:
    enum class Purpose : bool { Export, Render };

    /// `take` is empty if nothing has been played. The Scene view is offered as the camera
    /// `viewCamera`.
    OutputDialog(Purpose purpose, const Project& project, std::size_t inhabitants, const Take& take,
                 const QString& viewCamera, QWidget* parent);

    /// In place of the last take.
    bool wantsNewRun() const;
    /// Such as `mp4`.
    QString suffix() const;
    /// The name of its format, and its pattern, for a file dialog.
    QString filter() const;
    /// Those of `populace export` or `populace-render`, for a file that was chosen.
    QStringList argumentsFor(const QString& file) const;

private:
    void listRuns(const Take& take, double lastKey);
    void addPictureRows(QFormLayout& form, const World& world, const QString& viewCamera);
    double estimatedBytes() const;
    void refresh();

    Purpose purpose_;
    std::size_t inhabitants_;
    double modelBytes_ = 0;
    QComboBox* run_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QDoubleSpinBox* rate_;
    QComboBox* format_;
    QLabel* estimate_;
    QPushButton* accept_ = nullptr;
    // Only for a film.
    QComboBox* camera_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QCheckBox* clear_ = nullptr;
    QCheckBox* passes_ = nullptr;
};

} // namespace populace
