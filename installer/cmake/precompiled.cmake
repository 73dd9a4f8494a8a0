# Shared precompiled headers. They hold outside libraries only, so that no change to our own code
# rebuilds them.

# populace_precompiled_headers(NAME HEADERS <vector>... LIBRARIES fmt::fmt...) makes the target
# pch_NAME. It takes the current folder's compiler options, which its users must have too.
function(populace_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/pch_${name}.cpp CONTENT "")
    add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/pch_${name}.cpp)
    set_target_properties(pch_${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(pch_${name} PRIVATE fmt::fmt glm::glm ${ARG_LIBRARIES})
    set_target_properties(pch_${name} PROPERTIES POPULACE_LIBRARIES "${ARG_LIBRARIES}")
    target_precompile_headers(pch_${name} PRIVATE ${POPULACE_COMMON_HEADERS} ${ARG_HEADERS})
endfunction()

function(populace_use_precompiled_headers target name)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM pch_${name})
        # The compiler accepts the header only with the definitions that it was built with.
        get_target_property(libraries pch_${name} POPULACE_LIBRARIES)
        target_link_libraries(${target} PRIVATE ${libraries})
    endif()
endfunction()

set(POPULACE_COMMON_HEADERS
    <algorithm> <array> <bit> <bitset> <charconv> <chrono> <cmath> <cstring> <deque> <filesystem>
    <functional> <future> <list> <map> <memory> <numbers> <numeric> <optional> <ranges> <set> <span>
    <string> <thread> <unordered_map> <variant> <vector>
    <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

set(POPULACE_QT_HEADERS
    <QAction> <QCoreApplication> <QDir> <QElapsedTimer> <QImage> <QJsonObject> <QKeyEvent> <QLocale>
    <QObject> <QPainter> <QProcess> <QRegularExpression> <QSettings> <QThreadPool> <QTimer>
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDockWidget> <QFormLayout>
    <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QMessageBox> <QPushButton> <QToolBar>
    <QToolButton> <QTreeWidget>)

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
populace_precompiled_headers(standard)
