#include "support/window.h"

#include "scene/graphics.h"
#include "storage/project_files.h"
#include "storage/world_text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>

#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextBrowser>
#include <QToolButton>

namespace populace::test {
namespace {

void typeInto(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

/// Docks hide their titles in one pass of the event loop, and are laid out again in the next.
void settleLayout() {
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
    }
}

} // namespace

Window::Window(const std::string& yaml) {
    // A shader that does not compile says so only in a warning.
    QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths).*"));
    plugins_.loadShipped();
    window_ = std::make_unique<MainWindow>(plugins_, true);
    window_->viewport().setQuality(mediumQuality);
    view_ = &window_->viewport();
    auto project =
        loadProject(scratch.write("world.yaml", "populace: 1\n" + yaml), plugins_.catalogue());
    window_->open(*std::move(project), {});
    window_->show();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    settleLayout();
    QObject::connect(&answering_, &QTimer::timeout, [this] { answerNext(); });
    answering_.start(20);
}

std::string Window::selected() {
    return idOf(world(), window_->document().selection());
}

void Window::select(const std::string& id) {
    window_->document().select(selectionOf(world(), id).value());
}

std::string Window::text() {
    return worldText(world(), plugins_.catalogue());
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents();
    // With no window manager, nothing hands the focus back after a dialog.
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    view_->setFocus();
    QTRY_VERIFY(QApplication::activePopupWidget() == nullptr && view_->hasFocus());
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Window::click(const QString& name) {
    auto* button = find<QAbstractButton>(name);
    for (QWidget* above = button; above != nullptr; above = above->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(above)) {
            scroller->ensureWidgetVisible(button);
        }
    }
    QVERIFY2(button->isVisible(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void Window::command(const QString& name) {
    auto* action = find<QAction>(name);
    QVERIFY2(action->isEnabled(), qPrintable(name));
    action->trigger();
    settleLayout();
}

QModelIndex Window::rowOf(const QString& list, const QString& text) {
    const auto* view = find<QAbstractItemView>(list);
    const QAbstractItemModel& model = *view->model();
    for (const Qt::MatchFlag how : {Qt::MatchExactly, Qt::MatchStartsWith}) {
        for (const QModelIndex& row :
             model.match(model.index(0, 0), Qt::DisplayRole, text, -1, how | Qt::MatchRecursive)) {
            if (row.flags().testFlag(Qt::ItemIsSelectable)) {
                return row;
            }
        }
    }
    return {};
}

void Window::clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers) {
    auto* view = find<QAbstractItemView>(list);
    const QModelIndex row = rowOf(list, text);
    QVERIFY2(row.isValid() && !view->visibleRegion().isEmpty(), qPrintable(text));
    view->scrollTo(row);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(row).topLeft() + QPoint(30, 8));
}

void Window::showDetails() {
    const auto asksForMore = [](const QToolButton* button) {
        return button->objectName().endsWith(".details") && button->text() == QObject::tr("more");
    };
    while (true) {
        const auto buttons = find<QWidget>("properties")->findChildren<QToolButton*>();
        const auto more = std::ranges::find_if(buttons, asksForMore);
        if (more == buttons.end()) {
            return;
        }
        (*more)->click();
    }
}

void Window::clickLink(const QString& page, const QString& words) {
    auto* browser = find<QTextBrowser>(page);
    QTextCursor link = browser->document()->find(words);
    QVERIFY2(!link.isNull(), qPrintable(browser->toPlainText()));
    link.setPosition(link.selectionStart() + 2);
    QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(link).center());
}

void Window::pickFromMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY2(menu != nullptr, qPrintable(text));
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(action != actions.end(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

/// A button's menu runs a loop of its own, so the entry is picked from within that.
void Window::pickUnder(const QString& button, const QString& entry) {
    QTimer looking;
    looking.start(10);
    QObject::connect(&looking, &QTimer::timeout, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr) {
            return;
        }
        looking.stop();
        for (QAction* action : menu->actions()) {
            if (action->text().section('\t', 0, 0) == entry) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        menu->close();
        QFAIL(qPrintable(entry));
    });
    click(button);
    QCoreApplication::processEvents();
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
    const Vec2 pixel = view_->camera().pixelOf(point).value();
    return QPointF(pixel.x, pixel.y).toPoint();
}

void Window::clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(view_, Qt::LeftButton, modifiers, pixelOf(point));
}

void Window::drag(QPoint from, QPoint to, Qt::MouseButton button, bool release) {
    QWidget* view = view_;
    QTest::mousePress(view, button, {}, from);
    for (int step = 1; step <= 4; ++step) {
        QTest::mouseMove(view, from + (to - from) * step / 4);
    }
    if (release) {
        QTest::mouseRelease(view, button, {}, to);
    }
}

void Window::dragHandle(const PropertyPath& path, const Vec3& to) {
    const std::vector<ValueHandle> valueHandles = view_->valueHandles();
    const auto valueHandle = std::ranges::find(valueHandles, path, &ValueHandle::path);
    QVERIFY(valueHandle != valueHandles.end());
    drag(pixelOf(valueHandle->position), pixelOf(to));
}

void Window::drop(const std::vector<std::string>& files, const Vec3& point) {
    QList<QUrl> urls;
    for (const std::string& file : files) {
        urls << QUrl::fromLocalFile(QString::fromStdString(file));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint where = view_->mapTo(window_.get(), pixelOf(point));
    QDragEnterEvent enter(where, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(where, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &dropping);
}

QImage Window::picture() {
    return view_->grab().toImage();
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
    } else if (auto* field = dialog != nullptr ? dialog->findChild<QLineEdit*>() : nullptr;
               field != nullptr && !answers_.isEmpty() && !QDir::isAbsolutePath(answers_.first())) {
        // A path waits for the file dialog that this one leads to.
        typeInto(field, answers_.takeFirst());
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

std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv) {
    static const Scratch home;
    qputenv("XDG_CONFIG_HOME", home.path("config").c_str());
    qputenv("XDG_DATA_HOME", home.path("data").c_str());
    prepareGraphics();
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace populace::test
