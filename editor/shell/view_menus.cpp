#include "shell/view_menus.h"

#include "document/qt_text.h"
#include "panels/viewport/viewport.h"
#include "shell/actions.h"

#include <QActionGroup>

namespace populace {
namespace {

void addCameraModes(QMenu* menu, Viewport* viewport) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         PlayCamera playCamera) {
        return group->addAction(addToggle(menu, name, text, keys, [=](bool) {
            viewport->setPlayCamera(playCamera);
            viewport->captureMouse(playCamera == PlayCamera::Avatar);
        }));
    };
    add("avatarCamera", tr("Play as the &Avatar"), tr("Z"), PlayCamera::Avatar)->setChecked(true);
    add("selectionCamera", tr("Fo&llow Selection"), tr("X"), PlayCamera::Selection);
    add("freeCamera", tr("Free &Camera"), tr("C"), PlayCamera::Free);
}

void addQualities(QMenu* menu, Viewport* viewport) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](const char* name, const QString& text, std::optional<std::size_t> level) {
        return group->addAction(
            addToggle(menu, name, text, {}, [=](bool) { viewport->setQuality(level); }));
    };
    add("automaticQuality", tr("&Automatic"), std::nullopt)->setChecked(true);
    add("lowQuality", tr("&Low"), lowQuality);
    add("mediumQuality", tr("&Medium"), mediumQuality);
    add("highQuality", tr("&High"), highQuality);
}

} // namespace

void fillViewMenu(QMenu* menu, Viewport* viewport) {

    addToggle(menu, "inset", tr("Inhabitant Vi&ew Inset"), tr("I"),
              [=](bool on) { viewport->setInset(on); });
    menu->addSeparator();
    addCameraModes(menu, viewport);
    addToggle(menu, "thirdPerson", tr("&Third Person"), tr("V"),
              [=](bool on) { viewport->setThirdPerson(on); });
    menu->addSeparator();
    addQualities(menu->addMenu(tr("&Quality")), viewport);
    addToggle(menu, "mute", tr("&Mute"), tr("M"), [=](bool on) { viewport->setMuted(on); });
    addToggle(menu, "statistics", tr("&Statistics"), tr("F3"),
              [=](bool on) { viewport->setStatistics(on); });
}

} // namespace populace
