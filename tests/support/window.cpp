#include "support/window.h"

#include "storage/project_files.h"
#include "storage/world_text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace populace::test {
namespace {

void typeInto(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

Window::Window(const std::string& yaml) {
    // A shader that does not compile says so only in a warning.
    QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths).*"));
    plugins_.loadShipped();
    window_ = std::make_unique<MainWindow>(plugins_, true);
    window_->viewport().setQuality(mediumQuality);
    auto project =
        loadProject(scratch.write("world.yaml", "populace: 1\n" + yaml), plugins_.catalogue());
    window_->open(*std::move(project), {});
    window_->show();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QObject::connect(&answering_, &QTimer::timeout, [this] { answerNext(); });
    answering_.start(20);
}

std::string Window::selected() {
    return idOf(world(), window_->document().selection());
}

std::string Window::text() {
    return worldText(world(), plugins_.catalogue());
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents();
    // With no window manager, nothing hands the focus back after a dialog.
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    window_->viewport().setFocus();
    QTRY_VERIFY(QApplication::activePopupWidget() == nullptr && window_->viewport().hasFocus());
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Window::click(const QString& name) {
    auto* button = find<QAbstractButton>(name);
    find<QWidget>("properties")->findChild<QScrollArea*>()->ensureWidgetVisible(button);
    QVERIFY2(button->isVisible(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void Window::type(const QString& field, const QString& text) {
    auto* widget = find<QWidget>(field.section('/', 0, 0));
    typeInto(field.contains('/') ? widget->findChild<QWidget*>(field.section('/', 1)) : widget,
             text);
}

void Window::choose(const QString& field, const QString& item) {
    auto* box = find<QComboBox>(field);
    const int row = box->findText(item);
    QVERIFY2(row >= 0, qPrintable(item));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(row, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

QPoint Window::pixelOf(const Vec3& point) {
    const Vec2 pixel = window_->viewport().camera().pixelOf(point).value();
    return QPointF(pixel.x, pixel.y).toPoint();
}

void Window::clickAt(const Vec3& point) {
    QTest::mouseClick(&window_->viewport(), Qt::LeftButton, {}, pixelOf(point));
}

void Window::drag(QPoint from, QPoint to, Qt::MouseButton button, bool release) {
    QWidget* view = &window_->viewport();
    QTest::mousePress(view, button, {}, from);
    for (int step = 1; step <= 4; ++step) {
        QTest::mouseMove(view, from + (to - from) * step / 4);
    }
    if (release) {
        QTest::mouseRelease(view, button, {}, to);
    }
}

QImage Window::picture() {
    return window_->viewport().grab().toImage();
}

void Window::answer(const QStringList& answers) {
    answers_ = answers;
    messages.clear();
}

void Window::answerNext() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        messages += box->text();
        const QString wanted = answers_.isEmpty() ? "" : answers_.takeFirst();
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove('&').contains(wanted)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
    } else if (qobject_cast<QFileDialog*>(dialog) != nullptr && !answers_.isEmpty()) {
        // A file that is selected in the list would count in place of the name.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(answers_.takeFirst());
        QTest::keyClick(name, Qt::Key_Return);
    } else if (auto* command =
                   dialog != nullptr ? dialog->findChild<QLineEdit*>("command") : nullptr;
               command != nullptr && !answers_.isEmpty()) {
        typeInto(command, answers_.takeFirst());
    }
}

int difference(const QImage& a, const QImage& b, const QRect& within) {
    const QRect area = within & a.rect();
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) +
                                 std::abs(qBlue(p) - qBlue(q)) >
                             12
                         ? 1
                         : 0;
        }
    }
    return count;
}

} // namespace populace::test
