#include "panels/minds/machine_editor.h"

#include "panels/minds/part_list.h"
#include "sim/state.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace populace {
namespace {

constexpr double stateSpacing = 220;

PropertyPath states() {
    return MindDraft::pathTo("states");
}

PropertyPath transitions() {
    return MindDraft::pathTo("transitions");
}

QString fieldText(const Value& part, const char* key) {
    return QString::fromStdString(std::get<Record>(part).text(key));
}

bool flagOf(const Value& part, const char* key) {
    const Value* flag = std::get<Record>(part).find(key);
    return flag != nullptr && *flag == Value(true);
}

Value placeValue(const QPointF& place) {
    return glm::dvec2(std::round(place.x()), std::round(place.y()));
}

/// The initial state of the machine, or of a parent state.
const Value* initialStateIn(const List& all, const QString& parent) {
    const Value* first = nullptr;
    for (const Value& state : all) {
        if (fieldText(state, "inside") == parent &&
            (first == nullptr || (flagOf(state, "starts") && !flagOf(*first, "starts")))) {
            first = &state;
        }
    }
    return first;
}

} // namespace

MachineEditor::MachineEditor(MindDraft& mind)
    : KindEditor(mind), canvas_(new GraphCanvas), delete_(new QPushButton(tr("Delete"))) {
    canvas_->setObjectName("stateGraph");
    canvas_->setAccessibleName(tr("States and transitions"));
    auto* add = new QPushButton(tr("New State"));
    auto* fit = new QPushButton(tr("Fit"));
    auto* hint = new QLabel(
        tr("Drag between nodes to connect  ·  Drag a name to move  ·  Right-click to nest"));
    add->setObjectName("states.new");
    delete_->setObjectName("states.remove");
    hint->setWordWrap(true);
    auto* buttons = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{add, delete_, fit, hint}) {
        buttons->addWidget(part, part == hint ? 1 : 0);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addWidget(canvas_);

    connect(add, &QPushButton::clicked, this, [this] { addState({}, {}); });
    connect(fit, &QPushButton::clicked, canvas_, &GraphCanvas::fit);
    connect(delete_, &QPushButton::clicked, this, [this] {
        draft().remove({draft().chosen().begin(), draft().chosen().begin() + 3});
        draft().choose({});
    });
    connect(canvas_, &GraphCanvas::backgroundDoubleClicked, this,
            [this](const QPointF& place) { addState(place, {}); });
    connect(canvas_, &GraphCanvas::nodeClicked, this,
            [this](const QString& name) { draft().choose(stateNamed(name)); });
    connect(canvas_, &GraphCanvas::nodeMoved, this, &MachineEditor::moveState);
    connect(canvas_, &GraphCanvas::edgeRequested, this, &MachineEditor::chooseOrAddTransition);
    connect(canvas_, &GraphCanvas::nodeMenuRequested, this, &MachineEditor::showContextMenu);
}

void MachineEditor::refresh() {
    canvas_->draw(nodes(), edges());
    delete_->setEnabled(draft().chosenIn(states()) || draft().chosenIn(transitions()));
    if (std::exchange(shown_, draft().handle()) != draft().handle()) {
        canvas_->fit();
    }
}

std::vector<GraphNode> MachineEditor::nodes() const {
    const List& all = draft().listAt(states());
    const Thought* thought = draft().thought();
    std::vector<GraphNode> made;
    for (const Value& state : all) {
        const std::size_t index = made.size();
        const Value* node = std::get<Record>(state).find("node");
        const glm::dvec2 place = node != nullptr
                                     ? std::get<glm::dvec2>(*node)
                                     : stateSpacing * glm::dvec2(glm::uvec2(index % 4, index / 4));
        const bool live =
            thought != nullptr && index < thought->degrees.size() && thought->degrees[index] > 0;
        made.push_back(
            {.id = fieldText(state, "name"),
             .caption = (initialStateIn(all, fieldText(state, "inside")) == &state ? "▸ " : "") +
                        fieldText(state, "name"),
             .position = {place.x, place.y},
             .selected = draft().chosenIn(states()) == index,
             .parentId = fieldText(state, "inside"),
             .badge = flagOf(state, "history") ? tr("H", "the emblem of a state with history")
                      : flagOf(state, "ends")  ? tr("end")
                                               : "",
             .fill = live ? liveColour : QColor()});
    }
    return made;
}

std::vector<GraphEdge> MachineEditor::edges() const {
    const Thought* thought = draft().thought();
    std::vector<GraphEdge> made;
    const List& all = draft().listAt(transitions());
    for (std::size_t index = 0; index < all.size(); ++index) {
        const QString from = fieldText(all[index], "from");
        const QString to = fieldText(all[index], "to");
        if (stateNamed(from).empty() || stateNamed(to).empty()) {
            continue;
        }
        // Transitions between the same two states share an arrow.
        auto edge = std::ranges::find_if(
            made, [&](const GraphEdge& one) { return one.from == from && one.to == to; });
        edge =
            edge != made.end() ? edge : made.insert(edge, {from, to, {}, QColor(0x70, 0x76, 0x80)});
        const QString when = fieldText(all[index], "when");
        edge->caption += (edge->caption.isEmpty() ? "" : "\n") +
                         (when.isEmpty() ? tr("done") : QString(when).replace(" and ", "\nand "));
        if (thought != nullptr && thought->transition == static_cast<int>(index)) {
            edge->active = true;
            edge->colour = liveColour;
        } else if (draft().chosenIn(transitions()) == index) {
            edge->colour = palette().highlight().color();
        }
    }
    return made;
}

PropertyPath MachineEditor::stateNamed(const QString& name) const {
    const std::vector<std::string> names = draft().namesIn(states());
    const auto found = std::ranges::find(names, name.toStdString());
    return found == names.end() ? PropertyPath()
                                : states() / static_cast<std::size_t>(found - names.begin());
}

void MachineEditor::addState(QPointF place, const QString& parent) {
    while (std::ranges::any_of(canvas_->nodes(), [&](const GraphNode& node) {
        return QLineF(node.position, place).length() < stateSpacing / 2;
    })) {
        place.rx() += stateSpacing;
    }
    Record state{{{"name", draft().freshName(states(), "state")}, {"node", placeValue(place)}}};
    if (!parent.isEmpty()) {
        state.set("inside", parent.toStdString());
    }
    draft().insert(tr("Add a state"), states(), {state});
}

void MachineEditor::addTransition(const QString& from, const QString& to) {
    draft().insert(tr("Add a transition"), transitions(),
                   {Record{{{"from", from.toStdString()}, {"to", to.toStdString()}}}});
}

void MachineEditor::chooseOrAddTransition(const QString& from, const QString& to) {
    const List& all = draft().listAt(transitions());
    const auto chosen = draft().chosenIn(transitions());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::size_t index = (i + (chosen ? *chosen + 1 : 0)) % all.size();
        if (fieldText(all[index], "from") == from && fieldText(all[index], "to") == to) {
            draft().choose(transitions() / index);
            return;
        }
    }
    addTransition(from, to);
}

/// Nested states move with it.
void MachineEditor::moveState(const QString& name, const QPointF& place) {
    const std::vector<GraphNode> all = canvas_->nodes();
    const QPointF shift = place - std::ranges::find(all, name, &GraphNode::id)->position;
    draft().edit(tr("Move %1").arg(name), [&](Record& mind) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (canvas_->isWithin(all[index], name)) {
                setAt(mind, states() / index / "node", placeValue(all[index].position + shift));
            }
        }
    });
}

void MachineEditor::showContextMenu(const QString& name, const QPoint& where) {
    const QPointF place = std::ranges::find(canvas_->nodes(), name, &GraphNode::id)->position;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("New Substate"), this,
                    [=, this] { addState(place + QPointF(0, 0.75 * stateSpacing), name); });
    menu->addAction(tr("Transition to Itself"), this, [=, this] { addTransition(name, name); });
    menu->addAction(tr("Delete"), this, [=, this] { draft().remove(stateNamed(name)); });
    menu->popup(where);
}

} // namespace populace
