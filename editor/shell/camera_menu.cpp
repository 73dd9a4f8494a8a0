#include "shell/camera_menu.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "operations/film_authoring.h"
#include "panels/viewport/viewport.h"
#include "shell/actions.h"

namespace populace {
namespace {

/// None outside play.
std::optional<double> playheadOf(const PlayController& playController) {
    return playController.isRunning()
               ? std::optional(secondsAt(playController.session()->seekTarget()))
               : std::nullopt;
}

void keyView(Workbench& bench, Viewport& viewport) {
    const std::vector<Figure> figures = bench.playController.figures();
    const double seconds =
        keyCamera(bench.document, poseOfView(viewport),
                  bench.playController.displayStateOf(figures), playheadOf(bench.playController));
    Q_EMIT viewport.messagePosted(tr("Keyed the view at %L1 s.").arg(seconds));
}

/// The selected camera, or else the shots, or else the first camera.
Handle cameraToLookThrough(const Document& document) {
    return selectedCamera(document) != nullptr  ? document.selection().handle
           : !shotsOf(document.world()).empty() ? Handle()
                                                : document.world().all(Kind::Camera).begin()->first;
}

void fillViewpoints(QMenu& menu, const Document& document, Viewport& viewport) {
    menu.clear();
    for (const auto& [handle, record] : document.world().all(Kind::Camera)) {
        menu.addAction(withNames(record->text(idKey)).replace('&', "&&"), &viewport,
                       [&viewport, camera = handle] {
                           viewport.lookThrough(camera);
                           viewport.leaveCamera();
                       });
    }
}

} // namespace

CameraPose poseOfView(const Viewport& viewport) {
    const Camera view = viewport.camera();
    const std::optional<FilmCamera> film = viewport.filmCamera();
    return {view.eye, view.eye + view.forward() * view.focusDistance,
            film ? film->lens : 18 / std::tan(view.halfAngle),
            view.cutaway.isOn() ? std::optional(view.cutaway.height) : std::nullopt};
}

void fillCameraMenu(QMenu* menu, Workbench& bench, Viewport& viewport) {
    Document& document = bench.document;
    addCommand(menu, "addCamera", tr("Save This Viewpoint as a Camera"), {},
               [&] { addFixedCamera(document, poseOfView(viewport)); });
    addCommand(menu, "keyView", tr("Key This View"), tr("Ctrl+K"),
               [&] { keyView(bench, viewport); });
    QAction* cut = addCommand(menu, "addShot", tr("Cut to This Camera Here"), {}, [&] {
        addShot(document, playheadOf(bench.playController).value_or(0));
    });
    menu->addSeparator();
    QAction* look =
        addToggle(menu, "lookThrough", tr("Look Through the Camera"), tr("Ctrl+0"), [&](bool on) {
            on ? viewport.lookThrough(cameraToLookThrough(document)) : viewport.leaveCamera();
        });
    QObject::connect(&viewport, &Viewport::cameraLeft, look, [look] { look->setChecked(false); });
    QMenu* viewpoints = menu->addMenu(tr("Go to a Viewpoint"));
    viewpoints->setObjectName("viewpoints");
    QObject::connect(viewpoints, &QMenu::aboutToShow, menu,
                     [&, viewpoints] { fillViewpoints(*viewpoints, document, viewport); });
    const auto enable = [=, &document] {
        cut->setEnabled(selectedCamera(document) != nullptr);
        look->setEnabled(!document.world().all(Kind::Camera).empty());
        viewpoints->setEnabled(look->isEnabled());
    };
    QObject::connect(&document, &Document::changed, menu, enable);
    QObject::connect(&document, &Document::selectionChanged, menu, enable);
    enable();
}

} // namespace populace
