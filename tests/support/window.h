#pragma once

#include "retarget/clip_meter.h"
#include "shell/main_window.h"
#include "sim/state.h"
#include "support/files.h"
#include "support/runner.h"

#include <QApplication>
#include <QTest>

namespace populace::test {

/// The real editor, on a world of its own, driven by mouse and keys as a user would.
class Window {
public:
    explicit Window(const std::string& yaml);

    MainWindow* operator->() { return window_.get(); }
    const World& world() { return window_->document().world(); }
    std::string selected();
    void select(const std::string& id);
    /// The world's text as Save would write it now, and as it is on disk.
    std::string text();
    std::string savedText() const { return contents(scratch.path("world.yaml")); }

    /// Finds a child by object name, after pending deletions have run.
    template <class Widget>
    Widget* find(const QString& name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        auto* found = window_->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("the window has nothing called " + name.toStdString());
        }
        return found;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// A button of any panel that is showing.
    void click(const QString& name);
    /// Runs a command of the menus, which must be enabled.
    void command(const QString& name);
    /// The row of a list or a tree that has this text, or else starts with it. It may be invalid.
    QModelIndex rowOf(const QString& list, const QString& text);
    void clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {});
    /// Clicks "more" in every section of the property sheet.
    void showDetails();
    void clickLink(const QString& page, const QString& words);
    /// Clicks an entry of the menu that has popped up.
    void pickFromMenu(const QString& text);
    /// Clicks a button, and then an entry of its menu.
    void pickUnder(const QString& button, const QString& entry);
    /// Replaces what is in a field of the property sheet, and presses Enter.
    void type(const QString& field, const QString& text);
    /// Opens a list of the property sheet, and clicks an item.
    void choose(const QString& field, const QString& item);

    QPoint pixelOf(const Vec3& point);
    void clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    /// Leaves the button down if `release` is false.
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, bool release = true);
    /// Drags the selection's handle for a value to a point.
    void dragHandle(const PropertyPath& path, const Vec3& to);
    /// Drops files from the desktop onto a point of the scene.
    void drop(const std::vector<std::string>& files, const Vec3& point);
    QImage picture();

    /// Makes the calls above work in another view.
    void use(const QString& view) { view_ = find<EditingView>(view); }

    /// Queues answers for the next dialogs: a file's name is typed, and a button's text is clicked.
    void answer(const QStringList& answers);
    /// The text of the message boxes that were answered.
    QString messages;

    Scratch scratch;

private:
    void answerNext();

    Plugins plugins_{&clipMeter()};
    std::unique_ptr<MainWindow> window_;
    EditingView* view_ = nullptr;
    QStringList answers_;
    QTimer answering_;
};

/// A timeout that is long enough for anything on the slowest machine. No passing test reaches it.
constexpr int testTimeoutMs = 60000;

/// How many pixels differ noticeably within a rectangle.
int difference(const QImage& a, const QImage& b, const QRect& within);

/// An application with windows, whose settings and data are in a temporary folder.
std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv);

} // namespace populace::test

/// As `POPULACE_TEST`, for a test that opens windows.
#define POPULACE_WINDOW_TEST(Test) POPULACE_TEST_UNDER(populace::test::makeWindowApplication, Test)
