<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Populace</name>
    <message>
        <source>error: cannot start %1: %2</source>
        <translation>エラー: %1 を起動できません: %2</translation>
    </message>
    <message>
        <source>Relink {}</source>
        <translation>{} を再リンク</translation>
    </message>
    <message>
        <source>%1: error: the importer crashed on this file
</source>
        <translation>%1: エラー: このファイルでインポーターが異常終了しました
</translation>
    </message>
    <message>
        <source>%1: error: the import timed out after five minutes
</source>
        <translation>%1: エラー: 5 分以内に読み込めませんでした
</translation>
    </message>
    <message>
        <source>%1: error: the file contains no %2
</source>
        <translation>%1: エラー: %2が含まれていません
</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Hide {}</source>
        <translation>{} を非表示</translation>
    </message>
    <message>
        <source>Show {}</source>
        <translation>{} を表示</translation>
    </message>
    <message>
        <source>Lock {}</source>
        <translation>{} をロック</translation>
    </message>
    <message>
        <source>Unlock {}</source>
        <translation>{} のロックを解除</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>The autosave failed: %1</source>
        <translation>復元用のコピーを保存できませんでした: %1</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>ワールド</translation>
    </message>
    <message numerus="yes">
        <source>{} inhabitant</source>
        <comment>{} inhabitants</comment>
        <translation>
            <numerusform>住人 {} 体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} object</source>
        <comment>{} objects</comment>
        <translation>
            <numerusform>{} 個の項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix Origin and Facing</source>
        <translation>原点と向きを修正</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>%1 was not found. Relink it.</source>
        <translation>%1 が見つかりません。再リンクしてください。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>取り込み元: %1</translation>
    </message>
    <message>
        <source>Fix the origin and facing of {}</source>
        <translation>{} の原点と向きを修正</translation>
    </message>
    <message>
        <source>Click the ground to place %1</source>
        <translation>地面をクリックして %1 を配置</translation>
    </message>
    <message>
        <source>Click the ground to place %1, or a person to give them this body</source>
        <translation>地面をクリックして %1 を配置するか、人をクリックしてこの体を与えます</translation>
    </message>
    <message>
        <source>%1 %2, %L3 N</source>
        <translation>%1 %2、%L3 N</translation>
    </message>
    <message>
        <source>Make Physical</source>
        <translation>物理を付ける</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>力場を追加</translation>
    </message>
    <message>
        <source>Arrows in the scene</source>
        <translation>シーンに矢印を表示</translation>
    </message>
    <message>
        <source>Gives the selected props mass, weight, a solid surface and friction.</source>
        <translation>選択した小道具に質量、重さ、固い表面、摩擦を与えます。</translation>
    </message>
    <message>
        <source>Red repels and blue attracts. Intent is dotted. An arrow of 1 m equals the object&apos;s weight.</source>
        <translation>赤は反発、青は引力、点線は意図です。物体の重さが長さ 1 m にあたります。</translation>
    </message>
    <message>
        <source>The field to plot</source>
        <translation>グラフにする力場</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Forces of %1</source>
        <translation>%1 の力</translation>
    </message>
    <message>
        <source>No force fields yet. Add one, or type here.</source>
        <translation>力場がありません。追加するか、ここに入力してください。</translation>
    </message>
    <message>
        <source>The plugin for forces is missing.</source>
        <translation>力のプラグインがありません。</translation>
    </message>
    <message>
        <source>Select a prop, an inhabitant, a species or the world.</source>
        <translation>小道具、住人、種族、またはワールドを選択してください。</translation>
    </message>
    <message>
        <source>Change the forces of {}</source>
        <translation>{} の力を変更</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>In this play, %1</source>
        <translation>このプレイ: %1</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Make {} physical</source>
        <translation>{} に物理を付ける</translation>
    </message>
    <message>
        <source>+ repels</source>
        <translation>+ 反発</translation>
    </message>
    <message>
        <source>− attracts</source>
        <translation>− 引力</translation>
    </message>
    <message>
        <source>Strength against distance</source>
        <translation>距離に対する強さ</translation>
    </message>
    <message>
        <source>Plotted for an object that slides at 1 m/s under its own weight, near a charge of +1.</source>
        <translation>+1 の電荷の近くで、自重を受けて 1 m/s で滑る物体の場合です。</translation>
    </message>
    <message>
        <source>There is no field to plot.</source>
        <translation>グラフにする力場がありません。</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>distance, d</source>
        <translation>距離 d</translation>
    </message>
    <message>
        <source>%1, %L2 N</source>
        <translation>%1、%L2 N</translation>
    </message>
    <message>
        <source>%1. It began at %2, and is now %3.</source>
        <translation>%1。最初は %2 で、今は %3 です。</translation>
    </message>
    <message>
        <source>%1 at %L2 s</source>
        <translation>%L2 秒: %1</translation>
    </message>
    <message>
        <source>Keep for the next play</source>
        <translation>次のプレイに引き継ぐ</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘れる</translation>
    </message>
    <message>
        <source>Forget All</source>
        <translation>すべて忘れる</translation>
    </message>
    <message>
        <source>Remembered feelings</source>
        <translation>記憶された感情</translation>
    </message>
    <message>
        <source>%1 thinks better of %2</source>
        <translation>%1 は %2 を少し良く思っている</translation>
    </message>
    <message>
        <source>%1 thinks less of %2</source>
        <translation>%1 は %2 を少し悪く思っている</translation>
    </message>
    <message>
        <source>%1 (heard of it)</source>
        <translation>%1（伝聞）</translation>
    </message>
    <message>
        <source>%1 (saw it)</source>
        <translation>%1（目撃）</translation>
    </message>
    <message>
        <source>%1 (was bumped)</source>
        <translation>%1（ぶつかられた本人）</translation>
    </message>
    <message>
        <source>%1 (saw it, and heard of it)</source>
        <translation>%1（目撃と伝聞）</translation>
    </message>
    <message>
        <source>Saves the remembered feelings in a file beside the world.</source>
        <translation>記憶をワールドの隣のファイルに保存します。</translation>
    </message>
    <message>
        <source>Membership curves</source>
        <translation>メンバーシップ曲線</translation>
    </message>
    <message>
        <source>Drag a point. Double-click to add one, and right-click to remove one.</source>
        <translation>点をドラッグします。ダブルクリックで追加、右クリックで削除します。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Choose a state, and add a curve to it. A state with no curve is active to the degree that no other state is.</source>
        <translation>状態を選んで曲線を追加してください。曲線のない状態は、ほかの状態が成り立たない分だけ成り立ちます。</translation>
    </message>
    <message>
        <source>Change a curve</source>
        <translation>曲線を変更</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Add a new state</source>
        <translation>新しい状態を追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>曲線を追加</translation>
    </message>
    <message>
        <source>%1  %2%</source>
        <translation>%1  %2%</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>States and transitions</source>
        <translation>状態と遷移</translation>
    </message>
    <message>
        <source>New State</source>
        <translation>新しい状態</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Drag between nodes to connect  ·  Drag a name to move  ·  Right-click to nest</source>
        <translation>円から円へドラッグで接続  ·  名前をドラッグで移動  ·  右クリックで入れ子</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the emblem of a state with history</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>状態を追加</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>遷移を追加</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>New Substate</source>
        <translation>内側に新しい状態</translation>
    </message>
    <message>
        <source>Transition to Itself</source>
        <translation>自分自身への遷移</translation>
    </message>
    <message>
        <source>Delete from %1</source>
        <translation>%1 から削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>each part of a mind needs a unique name</source>
        <translation>思考の各部分には固有の名前が必要です</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>選択対象に割り当て</translation>
    </message>
    <message>
        <source>Settings and Variables</source>
        <translation>設定と変数</translation>
    </message>
    <message>
        <source>Delete Mind</source>
        <translation>思考を削除</translation>
    </message>
    <message>
        <source>New Mind</source>
        <translation>新しい思考</translation>
    </message>
    <message>
        <source>Creates a mind and assigns it to the selected inhabitants or species.</source>
        <translation>選択した住人または種族に割り当てます。</translation>
    </message>
    <message>
        <source>The mind to edit</source>
        <translation>編集する思考</translation>
    </message>
    <message>
        <source>Assign a mind to {}</source>
        <translation>{} に思考を割り当て</translation>
    </message>
    <message>
        <source>There are no minds yet. Select an inhabitant or a species, and press New Mind.</source>
        <translation>思考はまだありません。住人か種族を選び、「新しい思考」を押してください。</translation>
    </message>
    <message>
        <source>Nobody is running this mind now.</source>
        <translation>今この思考を実行している住人はいません。</translation>
    </message>
    <message>
        <source>During play, the active part is highlighted here.</source>
        <translation>プレイ中は、実行中の部分がここで光ります。</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>デモ</translation>
    </message>
    <message numerus="yes">
        <source>{1} ({0} example)</source>
        <comment>{1} ({0} examples)</comment>
        <translation>
            <numerusform>{1}（例 {0} 件）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} new example. Train saves it as a demonstration.</source>
        <comment>{} new examples. Train saves them as a demonstration.</comment>
        <translation>
            <numerusform>新しい例が {} 件あります。「学習」でデモとして残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Possess it in play to record more.</source>
        <translation>さらに記録するには、プレイ中に憑依してください。</translation>
    </message>
    <message>
        <source>Stop Training</source>
        <translation>学習を停止</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Save a demonstration</source>
        <translation>デモを保存</translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>学習できませんでした: %1。</translation>
    </message>
    <message>
        <source>Train {}</source>
        <translation>{} を学習</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>学習中の損失</translation>
    </message>
    <message>
        <source>Play, possess an inhabitant that has this mind, demonstrate the behaviour, and press Train. The loss is plotted here.</source>
        <translation>プレイして、この思考を持つ住人に憑依し、手本を見せてから「学習」を押してください。損失がここに表示されます。</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>エポック %1</translation>
    </message>
    <message>
        <source>validation: %L1</source>
        <translation>検証: %L1</translation>
    </message>
    <message>
        <source>training: %L1</source>
        <translation>学習: %L1</translation>
    </message>
    <message>
        <source>Network diagram</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>前</translation>
    </message>
    <message>
        <source>It sees a visitor</source>
        <translation>訪問者が見える</translation>
    </message>
    <message>
        <source>It hears a visitor</source>
        <translation>訪問者の音が聞こえる</translation>
    </message>
    <message>
        <source>It is looked at</source>
        <translation>見られている</translation>
    </message>
    <message>
        <source>A visitor is near</source>
        <translation>訪問者が近くにいる</translation>
    </message>
    <message>
        <source>No visitor is near</source>
        <translation>訪問者が近くにいない</translation>
    </message>
    <message>
        <source>It likes the nearest visitor</source>
        <translation>最も近い訪問者が好き</translation>
    </message>
    <message>
        <source>It is scared</source>
        <translation>おびえている</translation>
    </message>
    <message>
        <source>It has heard a loud noise</source>
        <translation>大きな音を聞いた</translation>
    </message>
    <message>
        <source>Some time has passed</source>
        <translation>少し時間が経った</translation>
    </message>
    <message>
        <source>At random intervals</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>50% chance</source>
        <translation>2 回に 1 回</translation>
    </message>
    <message>
        <source>It was signalled</source>
        <translation>合図を受けた</translation>
    </message>
    <message>
        <source>It holds something</source>
        <translation>何かを持っている</translation>
    </message>
    <message>
        <source>Its steps are done</source>
        <translation>ステップが完了した</translation>
    </message>
    <message>
        <source>Its last action failed</source>
        <translation>直前の行動が失敗した</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Add Condition </source>
        <translation>条件を追加 </translation>
    </message>
    <message>
        <source>The whole mind</source>
        <translation>思考全体</translation>
    </message>
    <message>
        <source>%1: no. %2</source>
        <translation>%1: %2 番</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事実</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Add a new fact</source>
        <translation>新しい事実を追加</translation>
    </message>
    <message>
        <source>Add a new action</source>
        <translation>新しい行動を追加</translation>
    </message>
    <message>
        <source>Add a new goal</source>
        <translation>新しい目標を追加</translation>
    </message>
    <message>
        <source>Preconditions </source>
        <translation>前提 </translation>
    </message>
    <message>
        <source>Effects </source>
        <translation>効果 </translation>
    </message>
    <message>
        <source>Goal State </source>
        <translation>目標状態 </translation>
    </message>
    <message>
        <source>Choose facts</source>
        <translation>事実から選択</translation>
    </message>
    <message>
        <source>Change the facts</source>
        <translation>事実を変更</translation>
    </message>
    <message>
        <source>%1.  </source>
        <translation>%1.  </translation>
    </message>
    <message>
        <source>%1%2:   %3  →  %4</source>
        <translation>%1%2:   %3  →  %4</translation>
    </message>
    <message>
        <source>%1:   %2</source>
        <translation>%1:   %2</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Add </source>
        <translation>追加 </translation>
    </message>
    <message>
        <source>Add a step after the selected one</source>
        <translation>選んだステップの後に追加</translation>
    </message>
    <message>
        <source>Pick Point</source>
        <translation>地点を指定</translation>
    </message>
    <message>
        <source>Click in the scene to set this step&apos;s point</source>
        <translation>シーンをクリックして、このステップの地点を決めます</translation>
    </message>
    <message>
        <source>Steps of %1</source>
        <translation>%1 のステップ</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Pick a point</source>
        <translation>地点を指定</translation>
    </message>
    <message>
        <source>Click the step&apos;s point on the ground</source>
        <translation>ステップの地点を地面でクリック</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Click the ground to place a new %1</source>
        <translation>地面をクリックして新しい%1を配置</translation>
    </message>
    <message>
        <source>No problems. Invalid start positions, missing files and unreachable goals are listed here.</source>
        <translation>ありません。不正な開始位置、見つからないファイル、たどり着けない目的地がここに表示されます。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>When opened, line {}: {}</source>
        <translation>読み込み時、{} 行目: {}</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Add a Feeling</source>
        <translation>感情を追加</translation>
    </message>
    <message>
        <source>Feeling</source>
        <translation>感情</translation>
    </message>
    <message>
        <source>Set the exact strength and override the magnetism</source>
        <translation>正確な強さと、固有の引き寄せ</translation>
    </message>
    <message>
        <source>Remove this feeling</source>
        <translation>この感情を削除</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translation>感情</translation>
    </message>
    <message>
        <source>They</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>It</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Revert to the inherited feeling</source>
        <translation>継承した感情に戻す</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Draws its genes, character, colours and accessories again.</source>
        <translation>遺伝子、キャラクター、色、アクセサリーを引き直します。</translation>
    </message>
    <message>
        <source>The Stock Body</source>
        <translation>標準の体</translation>
    </message>
    <message>
        <source>Chooses the body that it wears.</source>
        <translation>使う体を選びます。</translation>
    </message>
    <message>
        <source>Randomise {}</source>
        <translation>{} をランダム化</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>突然変異</translation>
    </message>
    <message>
        <source>Changes every gene a little, and a few a lot.</source>
        <translation>すべての遺伝子を少し、いくつかを大きく変えます。</translation>
    </message>
    <message>
        <source>Mutate {}</source>
        <translation>{} を突然変異</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>交配</translation>
    </message>
    <message>
        <source>Takes half of the genes from another inhabitant.</source>
        <translation>遺伝子の半分をほかから受け取ります。</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>%1 と</translation>
    </message>
    <message>
        <source>Cross {}</source>
        <translation>{} を交配</translation>
    </message>
    <message>
        <source>There is nobody else yet</source>
        <translation>ほかにはまだ誰もいません</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Drag to rotate.</source>
        <translation>ドラッグで回転します。</translation>
    </message>
    <message>
        <source>No property of the selection matches.</source>
        <translation>一致するプロパティがありません。</translation>
    </message>
    <message>
        <source>Chance that a passer-by joins in</source>
        <translation>通行人が参加する確率</translation>
    </message>
    <message>
        <source>Let Passers-by Sit Here</source>
        <translation>通行人がここに座れるようにする</translation>
    </message>
    <message>
        <source>Let Passers-by Queue Here</source>
        <translation>通行人をここに並ばせる</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1に追加</translation>
    </message>
    <message>
        <source>Remove this</source>
        <translation>これを削除</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>プロパティを検索</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>変更されませんでした: %1。</translation>
    </message>
    <message>
        <source>member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Shift-drag to make a range. Each inhabitant gets a random value from it.</source>
        <translation>Shift を押しながらドラッグすると範囲になり、各自がそこから値を引きます。</translation>
    </message>
    <message>
        <source>No. {}</source>
        <translation>{} 番</translation>
    </message>
    <message>
        <source>Change the {} of {}</source>
        <translation>{1} の「{0}」を変更</translation>
    </message>
    <message>
        <source>Revert to the inherited value</source>
        <translation>継承した値に戻す</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>「%1」を元に戻す</translation>
    </message>
    <message>
        <source>Bold: the value is set here.</source>
        <translation>太字: ここで設定されています。</translation>
    </message>
    <message>
        <source>Italic: the value is inherited from the species.</source>
        <translation>斜体: 種族から継承しています。</translation>
    </message>
    <message>
        <source>It is %1. Type “1 to 2” for a range, or “*0.8”, “+2” or “+-2” to adjust it.</source>
        <translation>値は%1です。範囲は「1 〜 2」、調整は「*0.8」「+2」「+-2」のように入力します。</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between the ends of a range, which the user also types</comment>
        <translation>〜</translation>
    </message>
    <message>
        <source>Pass rates</source>
        <translation>合格率</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>現状のまま</translation>
    </message>
    <message>
        <source>&lt;br&gt;Double-click to open its take.</source>
        <translation>&lt;br&gt;ダブルクリックでテイクを開きます。</translation>
    </message>
    <message>
        <source>Run All</source>
        <translation>すべて実行</translation>
    </message>
    <message>
        <source>Saves the world, and runs every test.</source>
        <translation>ワールドを保存し、すべてのテストを実行します。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Runs the selected test over these seeds and values.</source>
        <translation>選んだテストを、これらのシードと値で実行します。</translation>
    </message>
    <message>
        <source>Scenario tests</source>
        <translation>シナリオテスト</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A count such as 50, or a list such as 1,4,9-12.</source>
        <translation>50 のような個数、または 1,4,9-12 のようなリストです。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>such as mira.vision.distance=4,8,12</source>
        <translation>例: mira.vision.distance=4,8,12</translation>
    </message>
    <message numerus="yes">
        <source>Sweeping: {} run is done…</source>
        <comment>Sweeping: {} runs are done…</comment>
        <translation>
            <numerusform>スイープ中: {} 回完了…</numerusform>
        </translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <translation>テストを実行中…</translation>
    </message>
    <message>
        <source>The tests were stopped.</source>
        <translation>テストは中止されました。</translation>
    </message>
    <message>
        <source>%L1 passed, %L2 failed</source>
        <translation>合格 %L1、不合格 %L2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Line </source>
        <translation>行 </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>
%L1 drifted by %2%L3</source>
        <translation>
%L1 体が %2%L3 変化</translation>
    </message>
    <message>
        <source>extends</source>
        <translation>継承</translation>
    </message>
    <message>
        <source> · now</source>
        <translation> · 作用中</translation>
    </message>
    <message>
        <source> · %L1 now</source>
        <translation> · 現在 %L1</translation>
    </message>
    <message>
        <source>Extends %1</source>
        <translation>%1 を継承</translation>
    </message>
    <message>
        <source>Change the parent of {}</source>
        <translation>{} の親を変更</translation>
    </message>
    <message>
        <source>An avatar&apos;s feelings are its visitor&apos;s own</source>
        <translation>アバターの感情は訪問者本人のものです</translation>
    </message>
    <message>
        <source>As Inherited</source>
        <translation>継承のまま</translation>
    </message>
    <message>
        <source>No Feeling</source>
        <translation>感情なし</translation>
    </message>
    <message>
        <source>Select Its Inhabitants</source>
        <translation>この種族の住人を選択</translation>
    </message>
    <message>
        <source>New Derived Species</source>
        <translation>これを継承する新しい種族</translation>
    </message>
    <message>
        <source>magnetism %1 · flock %2 …</source>
        <translation>引き寄せ %1 · 群れ %2 …</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>個体</translation>
    </message>
    <message>
        <source>Species and their feelings</source>
        <translation>種族とその感情</translation>
    </message>
    <message>
        <source>Move {} in the graph</source>
        <translation>グラフ内で {} を移動</translation>
    </message>
    <message>
        <source>Feelings, Magnetism and Flock…</source>
        <translation>感情、引き寄せ、群れ…</translation>
    </message>
    <message>
        <source>New Species</source>
        <translation>新しい種族</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Shows the inhabitants that have feelings of their own, up to %1.</source>
        <translation>固有の感情を持つ住人を %1 体まで表示します。</translation>
    </message>
    <message>
        <source>Arrange the species graph</source>
        <translation>種族グラフを整列</translation>
    </message>
    <message>
        <source>There are no species yet. Add one, or place a preset.</source>
        <translation>種族はまだありません。追加するか、プリセットを配置してください。</translation>
    </message>
    <message>
        <source>Drag between portraits to add a feeling  ·  Click a sentence to change it  ·  Drag a name to move it  ·  Double-click a portrait to edit it</source>
        <translation>絵から絵へドラッグで感情を追加  ·  文をクリックで変更  ·  名前をドラッグで移動  ·  絵をダブルクリックで調整</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>アバター</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>The body&apos;s bones</source>
        <translation>体のボーン</translation>
    </message>
    <message>
        <source>Click a bone, and then the source joint to map it to. Green is a confident match, and red a doubtful one.</source>
        <translation>ボーンをクリックし、次に追従させたい元データの関節をクリックします。緑は確実、赤は不確かです。</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>The source joint for this bone</source>
        <translation>追従する関節</translation>
    </message>
    <message>
        <source>Rotation offset about %1</source>
        <translation>%1 軸の回転オフセット</translation>
    </message>
    <message>
        <source>Rotates the bone about %1 in every frame, for example to match an A-pose to a T-pose.</source>
        <translation>%1 軸まわり。A ポーズを T ポーズに合わせるときなどに、全フレームでボーンを回転します。</translation>
    </message>
    <message>
        <source>Source joint</source>
        <translation>元の関節</translation>
    </message>
    <message>
        <source>Rotation offset</source>
        <translation>回転補正</translation>
    </message>
    <message>
        <source>from neighbouring bones</source>
        <translation>隣のボーン</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1（検出）</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>decimetres</source>
        <translation>デシメートル</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>units of about %L1 m</source>
        <translation>単位 約 %L1 m</translation>
    </message>
    <message>
        <source>The clip cannot be retargeted: %1. You can also map its 15 bones by hand.</source>
        <translation>再生できません: %1。または 15 本のボーンを手動で割り当ててください。</translation>
    </message>
    <message>
        <source>units of %L1 m</source>
        <translation>単位 %L1 m</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>上方向 %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>正面 %1</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>毎秒 %L1 フレーム</translation>
    </message>
    <message>
        <source>first frame dropped</source>
        <translation>先頭フレームを除外</translation>
    </message>
    <message>
        <source>first frame kept</source>
        <translation>先頭フレームを使用</translation>
    </message>
    <message>
        <source>Bone map confidence %L1%</source>
        <translation>割り当ての確度 %L1%</translation>
    </message>
    <message>
        <source>limb error %L1°</source>
        <translation>四肢の誤差 %L1°</translation>
    </message>
    <message>
        <source>%L1 cm under the floor</source>
        <translation>床へのめり込み %L1 cm</translation>
    </message>
    <message>
        <source>loop error %L1°</source>
        <translation>ループ誤差 %L1°</translation>
    </message>
    <message>
        <source>Imported as %1
%2</source>
        <translation>読み取り: %1
%2</translation>
    </message>
    <message>
        <source>The clip&apos;s timeline</source>
        <translation>クリップのタイムライン</translation>
    </message>
    <message>
        <source>right foot</source>
        <translation>右足</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>left foot</source>
        <translation>左足</translation>
    </message>
    <message>
        <source>The source and the result</source>
        <translation>元データと結果</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>元データ</translation>
    </message>
    <message>
        <source>Choose a species or the stock body above.</source>
        <translation>上で種族か標準の体を選んでください。</translation>
    </message>
    <message>
        <source>There is no clip yet. Drop motion capture on the window, or a whole folder of it.</source>
        <translation>クリップはまだありません。モーションキャプチャーのファイルやフォルダーをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>on</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Preview body</source>
        <translation>演じる体</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Assign To</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Extreme body shapes, worst first</source>
        <translation>体型の両極端（悪い順）</translation>
    </message>
    <message>
        <source>Extreme body shapes, worst first. Click one to preview it.</source>
        <translation>体型の両極端を悪い順に並べています。クリックすると表示します。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>cm/s</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Foot slide</source>
        <translation>足の滑り</translation>
    </message>
    <message>
        <source>How far a sole goes under the floor</source>
        <translation>足裏が床にめり込む深さ</translation>
    </message>
    <message>
        <source>Assign Captured Gaits</source>
        <translation>歩容を割り当て</translation>
    </message>
    <message>
        <source>Bones, bodies and gaits</source>
        <translation>ボーン、体型、歩容</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Gaits</source>
        <translation>歩容</translation>
    </message>
    <message>
        <source>%L1 to %L2 s, with a loop error of %L3°</source>
        <translation>%L1〜%L2 秒、ループ誤差 %L3°</translation>
    </message>
    <message>
        <source>The Whole Clip</source>
        <translation>クリップ全体</translation>
    </message>
    <message>
        <source>There is no inhabitant or species yet</source>
        <translation>住人も種族もまだありません</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>came</source>
        <translation>接近</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>bumped</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>performed</source>
        <translation>演技</translation>
    </message>
    <message>
        <source>feeling</source>
        <translation>感情</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>differs from here</source>
        <translation>ここから相違</translation>
    </message>
    <message>
        <source>Every play is recorded. Press Play, and then scrub back here.</source>
        <translation>プレイはすべて記録されます。「プレイ」を押した後、ここで巻き戻せます。</translation>
    </message>
    <message>
        <source>%L1 s: %2</source>
        <translation>%L1 秒: %2</translation>
    </message>
    <message>
        <source>%L1 s, tick %2 </source>
        <translation>%L1 秒、ティック %2 </translation>
    </message>
    <message>
        <source>That is off the ground  ·  Esc cancels</source>
        <translation>そこは地面の外です  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>The selected inhabitant&apos;s view</source>
        <translation>住人の視点</translation>
    </message>
    <message>
        <source>Select an inhabitant to see through its eyes.</source>
        <translation>住人を選択すると、その視点で見られます。</translation>
    </message>
    <message>
        <source>What %1 sees</source>
        <translation>%1 の視界</translation>
    </message>
    <message>
        <source>%1 is blind, and sees nobody</source>
        <translation>%1 は目が見えず、誰も見えません</translation>
    </message>
    <message>
        <source>sees</source>
        <translation>見えている</translation>
    </message>
    <message>
        <source>path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>経路なし</translation>
    </message>
    <message>
        <source>walkable</source>
        <translation>歩ける</translation>
    </message>
    <message>
        <source>cut off from the entry</source>
        <translation>入口から行けない</translation>
    </message>
    <message>
        <source>trail of the last play</source>
        <translation>前回のプレイの軌跡</translation>
    </message>
    <message>
        <source>some approach a visitor here</source>
        <translation>ここに立つと寄ってくる</translation>
    </message>
    <message>
        <source>some flee</source>
        <translation>逃げる</translation>
    </message>
    <message>
        <source>some approach, some flee</source>
        <translation>両方いる</translation>
    </message>
    <message>
        <source>triggers a performance</source>
        <translation>演技が始まる</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>上面図</translation>
    </message>
    <message>
        <source>Right-drag pans  ·  Wheel zooms</source>
        <translation>右ドラッグで移動  ·  ホイールでズーム</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Playing without sound: %1.</source>
        <translation>音なしでプレイします: %1。</translation>
    </message>
    <message>
        <source>The graphics driver returned no image.</source>
        <translation>グラフィックスドライバーが画像を返しませんでした。</translation>
    </message>
    <message>
        <source>WASD walks  ·  Shift runs  ·  G waves  ·  V changes the view  ·  Esc releases the mouse</source>
        <translation>WASD で歩く  ·  Shift で走る  ·  G で手を振る  ·  V で視点切替  ·  Esc でマウス解放</translation>
    </message>
    <message>
        <source>Rewound  ·  Click an inhabitant to ask why  ·  C frees the camera</source>
        <translation>巻き戻し中  ·  住人をクリックで理由を表示  ·  C で自由カメラ</translation>
    </message>
    <message>
        <source>Ahead: %1, together with %2</source>
        <translation>前方: %1(%2 と一緒)</translation>
    </message>
    <message>
        <source>Ahead: %1, alone</source>
        <translation>前方: %1(一人)</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  F9 possesses it  ·  Right-drag orbits</source>
        <translation>住人をクリックで理由を表示  ·  F9 で憑依  ·  右ドラッグで回転</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  Right-drag orbits  ·  Z goes back to the avatar</source>
        <translation>住人をクリックで理由を表示  ·  右ドラッグで回転  ·  Z でアバターに戻る</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  Click the ground to look around again</source>
        <translation>住人をクリックで理由を表示  ·  地面をクリックで見回しに戻る</translation>
    </message>
    <message>
        <source>Speed, distance and feeling over time</source>
        <translation>速さ、距離、感情の時間変化</translation>
    </message>
    <message>
        <source>Click to seek to that time. Dots mark changes of feeling.</source>
        <translation>クリックでその時点へ移動します。点は感情の変化を示します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Feeling toward the first visitor</source>
        <translation>最初の訪問者への感情</translation>
    </message>
    <message>
        <source>not tracked</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>set it to %1 toward %2</source>
        <translation>%2 への感情を %1 にする</translation>
    </message>
    <message>
        <source>set it to %1 %2</source>
        <translation>%1 %2 にする</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>選択する</translation>
    </message>
    <message>
        <source>The other inhabitant</source>
        <translation>尋ねる相手</translation>
    </message>
    <message>
        <source>The id of the other inhabitant. By default it is the avatar, or the inhabitant&apos;s focus.</source>
        <translation>尋ねる相手の ID です。空欄ならアバター、または注目している相手になります。</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Press Play and select an inhabitant, to ask why it does or does not react. Scrub the timeline to ask about any moment.</source>
        <translation>「プレイ」を押して住人を選ぶと、反応する理由、しない理由を確認できます。タイムラインを動かせば任意の時点を調べられます。</translation>
    </message>
    <message>
        <source>inhabitants</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>whole tick</source>
        <translation>ティック全体</translation>
    </message>
    <message>
        <source>rendering</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>%1 finds no path to (%2, %3).</source>
        <translation>%1 は (%2, %3) への経路を見つけられません。</translation>
    </message>
    <message>
        <source>%1 holds that bump against you, and will tell %2. Window › Memory lists who knows.</source>
        <translation>%1 はぶつかられたことを根に持ち、%2 に話します。知っている人は「ウィンドウ › 記憶」に表示されます。</translation>
    </message>
    <message>
        <source>%1 holds that bump against you. It came alone, so it tells only those it stops to talk with. Those who walk side by side tell each other.</source>
        <translation>%1 はぶつかられたことを根に持っています。ひとりで来たので、立ち話をした相手にだけ伝えます。並んで歩く人どうしは互いに伝えます。</translation>
    </message>
    <message>
        <source>this display has no OpenGL 3.3; install a graphics driver, or Mesa&apos;s software one (libgl1-mesa-dri)</source>
        <translation>このディスプレイでは OpenGL 3.3 を使えません。グラフィックスドライバーか、Mesa のソフトウェアドライバー (libgl1-mesa-dri) をインストールしてください</translation>
    </message>
    <message>
        <source>&amp;Avatar</source>
        <translation>アバター(&amp;A)</translation>
    </message>
    <message>
        <source>Cust&amp;om Gestures</source>
        <translation>固有のジェスチャー</translation>
    </message>
    <message>
        <source>Body for Ne&amp;xt Play</source>
        <translation>次のプレイでの姿</translation>
    </message>
    <message>
        <source>Look %1</source>
        <translation>表情: %1</translation>
    </message>
    <message>
        <source>A Stock Body</source>
        <translation>標準の体</translation>
    </message>
    <message>
        <source>These performers have no motion capture yet.</source>
        <translation>この演者たちにはまだモーションキャプチャーがありません。</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>クリップをインポート…</translation>
    </message>
    <message>
        <source>Use Assimp&apos;s Test Clips</source>
        <translation>Assimp のテストクリップを使う</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Inhabitant View</source>
        <translation>住人の視点</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶</translation>
    </message>
    <message>
        <source>Minds</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Defa&amp;ult Layout</source>
        <translation>標準のレイアウト</translation>
    </message>
    <message>
        <source>Three Views Side &amp;by Side</source>
        <translation>3 つのビューを並べる</translation>
    </message>
    <message>
        <source>Save This &amp;Layout…</source>
        <translation>このレイアウトを保存…</translation>
    </message>
    <message>
        <source>Save this layout</source>
        <translation>このレイアウトを保存</translation>
    </message>
    <message>
        <source>Layout name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Sa&amp;ved Layouts</source>
        <translation>保存したレイアウト</translation>
    </message>
    <message>
        <source>None is saved yet</source>
        <translation>まだ保存されていません</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>「%1」を削除</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す: %1</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>貼り付けできませんでした: %1。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select a &amp;Species</source>
        <translation>種族を選択</translation>
    </message>
    <message>
        <source>Select the Sa&amp;me Species</source>
        <translation>同じ種族を選択</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Sho&amp;w All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Unloc&amp;k All</source>
        <translation>すべてロック解除</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>Make Ph&amp;ysical</source>
        <translation>物理を付ける</translation>
    </message>
    <message>
        <source>Export the clip</source>
        <translation>クリップをエクスポート</translation>
    </message>
    <message>
        <source>glTF (*.glb);;BVH motion capture (*.bvh)</source>
        <translation>glTF (*.glb);;BVH モーションキャプチャー (*.bvh)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The clip was not exported.</source>
        <translation>クリップをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Worlds (*.yaml *.yml)</source>
        <translation>ワールド (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Clips, models and sounds (%1)</source>
        <translation>クリップ、モデル、サウンド (%1)</translation>
    </message>
    <message>
        <source>Open a world</source>
        <translation>ワールドを開く</translation>
    </message>
    <message>
        <source>There is nothing to import in that folder.</source>
        <translation>そのフォルダーにはインポートできるものがありません。</translation>
    </message>
    <message>
        <source>The editor closed with unsaved changes to %1, as of %2.</source>
        <translation>%1 に未保存の変更（%2 時点）があるままエディターが終了しました。</translation>
    </message>
    <message>
        <source>a new world</source>
        <translation>新しいワールド</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Those changes could not be read.</source>
        <translation>その変更を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>ほかのプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Reloading loses your unsaved changes.</source>
        <translation>再読み込みすると未保存の変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の変更を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>The world could not be opened.</source>
        <translation>そのワールドを開けませんでした。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>保存できませんでした。</translation>
    </message>
    <message>
        <source>Save the world</source>
        <translation>ワールドを保存</translation>
    </message>
    <message>
        <source>The world was not saved. The old file is unchanged, and your changes are still here.</source>
        <translation>ワールドを保存できませんでした。元のファイルはそのままで、変更もここに残っています。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Imported files are stored beside the world, so it must be saved first.</source>
        <translation>インポートしたファイルはワールドの隣に置かれるため、先にワールドを保存する必要があります。</translation>
    </message>
    <message>
        <source>Import clips, models and sounds</source>
        <translation>クリップ、モデル、サウンドをインポート</translation>
    </message>
    <message>
        <source>Import a whole folder</source>
        <translation>フォルダーごとインポート</translation>
    </message>
    <message>
        <source>Find the file of %1</source>
        <translation>%1 のファイルを探す</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>「%1」をインポート中…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to this world?</source>
        <translation>このワールドの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Populace</source>
        <translation>Populace</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>ツールオプション</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>ツール(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>New from a &amp;Template…</source>
        <translation>テンプレートから新規作成…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近のファイル</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>選択対象を中央に表示</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Find a C&amp;ommand…</source>
        <translation>コマンドを検索…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>%1[*] – Populace</source>
        <translation>%1[*] – Populace</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>P&amp;ossess</source>
        <translation>憑依</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Run the world without an avatar (Ctrl+F5)</source>
        <translation>アバターなしでワールドを動かします (Ctrl+F5)</translation>
    </message>
    <message>
        <source>Control the selected inhabitant, or release it (F9)</source>
        <translation>選択した住人を操作、または解放します (F9)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>プレイの速度</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>テイク(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Res&amp;ume from Here</source>
        <translation>ここから再開</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Retake</source>
        <translation>リテイク</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Book&amp;mark…</source>
        <translation>ブックマーク…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Open a Take…</source>
        <translation>テイクを開く…</translation>
    </message>
    <message>
        <source>Open a take</source>
        <translation>テイクを開く</translation>
    </message>
    <message>
        <source>Takes (*.take)</source>
        <translation>テイク (*.take)</translation>
    </message>
    <message>
        <source>&amp;Save the Take…</source>
        <translation>テイクを保存…</translation>
    </message>
    <message>
        <source>&amp;Export Events…</source>
        <translation>イベントをエクスポート…</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>概要…</translation>
    </message>
    <message>
        <source>&amp;Keep This Visitor</source>
        <translation>この訪問者を残す</translation>
    </message>
    <message>
        <source>Remove Kept &amp;Visitors</source>
        <translation>残した訪問者を削除</translation>
    </message>
    <message>
        <source>Make a &amp;Test…</source>
        <translation>テストを作成…</translation>
    </message>
    <message>
        <source>Replaying the take…</source>
        <translation>テイクを通して再生中…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>tick %1 (%L2 s)</source>
        <translation>ティック %1（%L2 秒）</translation>
    </message>
    <message>
        <source>The retake differs from %1. Ghosts show the old paths.</source>
        <translation>リテイクは%1から異なります。以前の経路はゴーストで表示されます。</translation>
    </message>
    <message>
        <source>The retake is identical.</source>
        <translation>リテイクに違いはありません。</translation>
    </message>
    <message>
        <source>This take replays differently here, from %1.</source>
        <translation>このテイクは、この環境では%1から展開が異なります。</translation>
    </message>
    <message>
        <source>It was recorded with another version, or other plugins.</source>
        <translation>別のバージョン、または別のプラグインで記録されています。</translation>
    </message>
    <message>
        <source>The take is incomplete.</source>
        <translation>テイクが不完全です。</translation>
    </message>
    <message>
        <source>The take could not be opened.</source>
        <translation>そのテイクを開けませんでした。</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Bookmark text:</source>
        <translation>ここで起きること:</translation>
    </message>
    <message>
        <source>Save the take</source>
        <translation>テイクを保存</translation>
    </message>
    <message>
        <source>Export the events</source>
        <translation>イベントをエクスポート</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Summary of the take</source>
        <translation>テイクの概要</translation>
    </message>
    <message>
        <source>Double-click to select the first of them.</source>
        <translation>ダブルクリックで最初の人を選択します。</translation>
    </message>
    <message>
        <source>Show Who Remembers</source>
        <translation>覚えている人を表示</translation>
    </message>
    <message>
        <source>That take had no avatar.</source>
        <translation>そのテイクにはアバターがいませんでした。</translation>
    </message>
    <message>
        <source>%1 will repeat this walk in every play, until you remove it.</source>
        <translation>%1 は、帰らせるまで毎回のプレイで同じように歩きます。</translation>
    </message>
    <message>
        <source>All of Them</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>There are no kept visitors or stand-ins</source>
        <translation>残した訪問者や代役はいません</translation>
    </message>
    <message>
        <source>Replaying the visit as a test…</source>
        <translation>訪問をテストとして試行中…</translation>
    </message>
    <message>
        <source>No test can be made of this take.</source>
        <translation>このテイクからはテストを作れません。</translation>
    </message>
    <message>
        <source>a test must expect something</source>
        <translation>テストには期待する内容が必要です</translation>
    </message>
    <message>
        <source>there is a test of that name already</source>
        <translation>同じ名前のテストがすでにあります</translation>
    </message>
    <message>
        <source>Make a test</source>
        <translation>テストを作成</translation>
    </message>
    <message>
        <source>my-visit</source>
        <translation>私の訪問</translation>
    </message>
    <message>
        <source>mira comes within 2 m of visitor by 10 s</source>
        <translation>mira comes within 2 m of visitor by 10 s</translation>
    </message>
    <message>
        <source>One sentence on each line. These were true when the visit was replayed. Others might be “dancer never performs before 5 s” or “at least 3 pigeons flee from visitor”.</source>
        <translation>1 行に英文を 1 つ書きます。これらは訪問を再生したときに成り立った文です。ほかに「dancer never performs before 5 s」や「at least 3 pigeons flee from visitor」なども書けます。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Expect</source>
        <translation>期待(&amp;E)</translation>
    </message>
    <message>
        <source>Not saved: %1.</source>
        <translation>保存できませんでした: %1。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Ro&amp;tate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>拡縮</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Inhabitant</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>&amp;Population</source>
        <translation>集団</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>P&amp;rop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Ro&amp;ute</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Entr&amp;y</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Click the ground where visitors arrive</source>
        <translation>訪問者が到着する場所を地面でクリック</translation>
    </message>
    <message>
        <source>Stan&amp;d-in</source>
        <translation>代役</translation>
    </message>
    <message>
        <source>Click the ground where a stand-in visitor should watch from</source>
        <translation>代役の訪問者が見物する場所を地面でクリック</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>グリッド間隔</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>/m²</source>
        <translation>/m²</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>The grid that objects snap to</source>
        <translation>スナップ先のグリッド</translation>
    </message>
    <message>
        <source>&amp;Sight</source>
        <translation>視線</translation>
    </message>
    <message>
        <source>Who is seen by the selected inhabitants, or by those near the view if none is selected</source>
        <translation>選択した住人（なければ視点の近くの住人）に見えている相手</translation>
    </message>
    <message>
        <source>&amp;Feelings</source>
        <translation>感情</translation>
    </message>
    <message>
        <source>The feelings of the selected inhabitants, or of those near the view if none is selected</source>
        <translation>選択した住人（なければ視点の近くの住人）が抱く感情</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>The paths that inhabitants plan around obstacles</source>
        <translation>障害物を避けて計画された経路</translation>
    </message>
    <message>
        <source>&amp;Walkable</source>
        <translation>歩ける範囲</translation>
    </message>
    <message>
        <source>Where a visitor can get to</source>
        <translation>訪問者が行ける場所</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Where everyone has recently been in play</source>
        <translation>プレイ中に全員が最近通った場所</translation>
    </message>
    <message>
        <source>&amp;Reactions</source>
        <translation>反応</translation>
    </message>
    <message>
        <source>How the selected inhabitants, or all if none is selected, would react to a visitor at each position</source>
        <translation>そこに訪問者が立ったときの、選択した住人（なければ全員）の反応</translation>
    </message>
    <message>
        <source>Play as the &amp;Avatar</source>
        <translation>アバターとしてプレイ</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Fo&amp;llow Selection</source>
        <translation>選択対象に追従</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Free &amp;Camera</source>
        <translation>自由カメラ</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Inhabitant Vi&amp;ew Inset</source>
        <translation>住人の視点を小窓で表示</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>&amp;Third Person</source>
        <translation>三人称視点</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>画質</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Begin from a template, or open a sample and press Play to walk in.</source>
        <translation>テンプレートから始めるか、サンプルを開いて「プレイ」を押し、中を歩いてみましょう。</translation>
    </message>
    <message>
        <source>Open a World…</source>
        <translation>ワールドを開く…</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>テンプレートから新規作成</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近のファイル</translation>
    </message>
    <message>
        <source>the entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Rotate {}</source>
        <translation>{} を回転</translation>
    </message>
    <message>
        <source>Scale {}</source>
        <translation>{} を拡縮</translation>
    </message>
    <message>
        <source>Move {}</source>
        <translation>{} を移動</translation>
    </message>
    <message>
        <source>Place the entry</source>
        <translation>入口を配置</translation>
    </message>
    <message>
        <source>tall</source>
        <translation>長身</translation>
    </message>
    <message>
        <source>short</source>
        <translation>小柄</translation>
    </message>
    <message>
        <source>long legs</source>
        <translation>長い脚</translation>
    </message>
    <message>
        <source>short legs</source>
        <translation>短い脚</translation>
    </message>
    <message>
        <source>stout</source>
        <translation>太め</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>細身</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}、{}</translation>
    </message>
    <message>
        <source>Drag to paint %1  ·  [ and ] size the brush  ·  Esc finishes</source>
        <translation>ドラッグで %1 をペイント  ·  [ と ] でブラシの大きさ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Paint {}</source>
        <translation>{} をペイント</translation>
    </message>
    <message>
        <source>Drag over inhabitants to erase them  ·  [ and ] size the brush  ·  Esc finishes</source>
        <translation>住人の上をドラッグで消去  ·  [ と ] でブラシの大きさ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Erase inhabitants</source>
        <translation>住人を消去</translation>
    </message>
    <message>
        <source>Its role&apos;s performance</source>
        <translation>役割の演技</translation>
    </message>
    <message>
        <source>Assign {} to {}</source>
        <translation>{} を {} に割り当て</translation>
    </message>
    <message>
        <source>Assign captured gaits to {}</source>
        <translation>{} にキャプチャーの歩容を割り当て</translation>
    </message>
    <message>
        <source>Assign clips to the performers</source>
        <translation>演者にクリップを割り当て</translation>
    </message>
    <message>
        <source>Paste {}</source>
        <translation>{} を貼り付け</translation>
    </message>
    <message>
        <source>the world already contains all of it</source>
        <translation>すべてワールドにすでにあります</translation>
    </message>
    <message>
        <source>Remap the {}</source>
        <translation>{}を修正</translation>
    </message>
    <message>
        <source>Trim {}</source>
        <translation>{} をトリミング</translation>
    </message>
    <message>
        <source>Change the foot contacts of {}</source>
        <translation>{} の接地を変更</translation>
    </message>
    <message>
        <source>%1  ·  Esc cancels</source>
        <translation>%1  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Click the next corner  ·  Click the last again to start another  ·  Esc finishes</source>
        <translation>次の角をクリック  ·  最後の角をもう一度クリックで別の壁  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click where the wall starts, or drag along it  ·  Esc finishes</source>
        <translation>壁の始点をクリック、または壁に沿ってドラッグ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click each point of the route of %1  ·  Click the first again to close the loop  ·  Esc finishes</source>
        <translation>%1 のルートの各地点をクリック  ·  最初の地点をもう一度クリックで周回  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Draw the route of {}</source>
        <translation>{} のルートを描く</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>町の人々</translation>
    </message>
    <message>
        <source>Shy admirer</source>
        <translation>内気なファン</translation>
    </message>
    <message>
        <source>Follows you at a distance, and backs off if you approach.</source>
        <translation>離れてついてきて、近づくと後ずさりします。</translation>
    </message>
    <message>
        <source>Harasser</source>
        <translation>つきまとう人</translation>
    </message>
    <message>
        <source>Clings to you, and gets in your way.</source>
        <translation>まとわりついて、行く手をふさぎます。</translation>
    </message>
    <message>
        <source>Loner</source>
        <translation>人嫌い</translation>
    </message>
    <message>
        <source>Flees when you look at it.</source>
        <translation>目を向けると逃げます。</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>人気者</translation>
    </message>
    <message>
        <source>Lazy performer</source>
        <translation>怠け者の演者</translation>
    </message>
    <message>
        <source>Slips away, and dances only when cornered.</source>
        <translation>逃げ回り、追い詰められたときだけ踊ります。</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>彫像</translation>
    </message>
    <message>
        <source>Stands perfectly still, except for short bursts.</source>
        <translation>ときどき短く動くほかは、まったく動きません。</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>犬</translation>
    </message>
    <message>
        <source>Approaches while you look at it.</source>
        <translation>見ている間、寄ってきます。</translation>
    </message>
    <message>
        <source>Chasing dog</source>
        <translation>追いかける犬</translation>
    </message>
    <message>
        <source>Strolls about, and runs at any pigeons that it sees.</source>
        <translation>うろつき、ハトを見つけると駆け寄ります。</translation>
    </message>
    <message>
        <source>Pigeon flock</source>
        <translation>ハトの群れ</translation>
    </message>
    <message>
        <source>{} {} {}</source>
        <translation>{0} は {2} {1}</translation>
    </message>
    <message>
        <source>hates</source>
        <translation>が大嫌い</translation>
    </message>
    <message>
        <source>dislikes</source>
        <translation>が苦手</translation>
    </message>
    <message>
        <source>ignores</source>
        <translation>に無関心</translation>
    </message>
    <message>
        <source>likes</source>
        <translation>が好き</translation>
    </message>
    <message>
        <source>loves</source>
        <translation>が大好き</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>が大嫌い</translation>
    </message>
    <message>
        <source>dislike</source>
        <translation>が苦手</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>に無関心</translation>
    </message>
    <message>
        <source>like</source>
        <translation>が好き</translation>
    </message>
    <message>
        <source>love</source>
        <translation>が大好き</translation>
    </message>
    <message>
        <source>Change the feelings of {}</source>
        <translation>{} の感情を変更</translation>
    </message>
    <message>
        <source>a sweep has at most {} runs</source>
        <translation>スイープは最大 {} 回までです</translation>
    </message>
    <message>
        <source>seed {}</source>
        <translation>シード {}</translation>
    </message>
    <message>
        <source>its feet are at ({:.2f}, {:.2f}, {:.2f}), and an avatar&apos;s origin is on the ground between them; fix it in the editor, or move it in the file</source>
        <translation>足が ({:.2f}, {:.2f}, {:.2f}) にありますが、アバターの原点は両足の間の地面です。エディターで修正するか、ファイル内で移動してください</translation>
    </message>
    <message>
        <source>its toes point to {}, and an avatar faces +Z; fix it in the editor, or turn it in the file</source>
        <translation>つま先が {} を向いていますが、アバターは +Z を向きます。エディターで修正するか、ファイル内で回転してください</translation>
    </message>
    <message>
        <source>this is not a Populace asset; import the file with `populace import`</source>
        <translation>Populace のアセットではありません。`populace import` で取り込んでください</translation>
    </message>
    <message>
        <source>this asset has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>このアセットの形式バージョンは {} ですが、このプログラムが読めるのは {} までです。新しい Populace を使ってください</translation>
    </message>
    <message>
        <source>the asset is damaged; import its source again</source>
        <translation>アセットが壊れています。元データをもう一度インポートしてください</translation>
    </message>
    <message>
        <source>no sound device could be opened; check the system&apos;s sound settings</source>
        <translation>音声デバイスを開けませんでした。システムの音声設定を確認してください</translation>
    </message>
    <message>
        <source>OpenAL cannot mix into memory; use OpenAL Soft 1.19 or later</source>
        <translation>OpenAL がメモリーにミックスできません。OpenAL Soft 1.19 以降を使ってください</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Visual height: up to 8% less or more than the body&apos;s height.</source>
        <translation>見た目の背丈です。体の高さから最大 8% 増減します。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>体格</translation>
    </message>
    <message>
        <source>Body build, from slim to stout.</source>
        <translation>細身から太めまで。</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>肩幅</translation>
    </message>
    <message>
        <source>Chest width, from narrow to broad.</source>
        <translation>狭い胸から広い胸まで。</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Leg length. For a fish, body length.</source>
        <translation>脚の長さです。魚では体の長さです。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>腕</translation>
    </message>
    <message>
        <source>The length of its arms, tail, wings or fins.</source>
        <translation>腕、尾、翼、ひれの長さです。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Head size.</source>
        <translation>その大きさです。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Face shape, from long to round.</source>
        <translation>面長から丸顔まで。</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Eye size.</source>
        <translation>その大きさです。</translation>
    </message>
    <message>
        <source>Eye spacing</source>
        <translation>目の間隔</translation>
    </message>
    <message>
        <source>From close-set to wide apart.</source>
        <translation>寄り目から離れ目まで。</translation>
    </message>
    <message>
        <source>Brows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Eyebrow thickness, from fine to bushy.</source>
        <translation>細い眉から太い眉まで。</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>鼻</translation>
    </message>
    <message>
        <source>The size of its nose, muzzle or beak.</source>
        <translation>鼻、鼻づら、くちばしの大きさです。</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Mouth width.</source>
        <translation>その幅です。</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>The size of its ears, crest or back fin.</source>
        <translation>耳、冠羽、背びれの大きさです。</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Picks its hair or hat, or the kind of its ears, crest or tail.</source>
        <translation>髪型や帽子、または耳、冠羽、尾の種類を選びます。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>服</translation>
    </message>
    <message>
        <source>Picks its clothes or its markings.</source>
        <translation>服や模様を選びます。</translation>
    </message>
    <message>
        <source>Skin colour</source>
        <translation>肌の色</translation>
    </message>
    <message>
        <source>The colour of the skin, muzzle or beak, from light to dark.</source>
        <translation>肌、鼻づら、くちばしの色です。明るい色から暗い色まで。</translation>
    </message>
    <message>
        <source>Hair colour</source>
        <translation>髪の色</translation>
    </message>
    <message>
        <source>The colour of the hair, ears, crest or fins.</source>
        <translation>髪、耳、冠羽、ひれの色です。</translation>
    </message>
    <message>
        <source>Eye colour</source>
        <translation>目の色</translation>
    </message>
    <message>
        <source>From brown through green to blue.</source>
        <translation>茶色から緑を経て青まで。</translation>
    </message>
    <message>
        <source>Top colour</source>
        <translation>上半身の色</translation>
    </message>
    <message>
        <source>The colour of the shirt, coat, feathers or scales.</source>
        <translation>シャツ、毛並み、羽、うろこの色です。</translation>
    </message>
    <message>
        <source>Bottom colour</source>
        <translation>下半身の色</translation>
    </message>
    <message>
        <source>The colour of the trousers or markings.</source>
        <translation>ズボンや模様の色です。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>The source file&apos;s up axis. By default it is detected from the axis that the figure stands along.</source>
        <translation>ファイルでの上方向です。未指定なら、人物が立っている向きの軸です。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>正面の向き</translation>
    </message>
    <message>
        <source>The clip&apos;s starting rotation, to the left of straight ahead.</source>
        <translation>開始時に正面からどれだけ左を向いているかです。</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>The length of one unit in the source file. If set, steps keep their true length; otherwise they are scaled by leg length.</source>
        <translation>指定すると歩幅が実寸のままになります。未指定なら脚の長さに合わせます。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Overrides the source file&apos;s frame rate.</source>
        <translation>ファイルの値の代わりに使います。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>先頭フレーム</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>Start time. Earlier frames are trimmed off.</source>
        <translation>これより前は切り捨てます。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>End time. Later frames are trimmed off. By default the clip plays to its end.</source>
        <translation>これより後は切り捨てます。未指定なら最後まで再生します。</translation>
    </message>
    <message>
        <source>Playback speed: 2 plays twice as fast.</source>
        <translation>2 なら 2 倍速で再生します。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Loop blend</source>
        <translation>ループブレンド</translation>
    </message>
    <message>
        <source>The time over which the end of the clip blends into its start.</source>
        <translation>この時間をかけて、終わりを始まりになじませます。</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>その場</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Applied to the inhabitant</source>
        <translation>住人に適用</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>The facial expression while the clip plays. By default the performer keeps its own.</source>
        <translation>合わせる表情です。未指定なら演者自身の表情です。</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>The time to blend from other motion into the clip.</source>
        <translation>ほかの動きから切り替わるまでの時間です。</translation>
    </message>
    <message>
        <source>Blend out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>The time to blend from the clip back to other motion.</source>
        <translation>元の動きに戻るまでの時間です。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>The sound that plays while the clip is performed.</source>
        <translation>この演技の間に流れます。</translation>
    </message>
    <message>
        <source>Music offset</source>
        <translation>音楽の開始位置</translation>
    </message>
    <message>
        <source>How far into the music the clip begins.</source>
        <translation>クリップが音楽のどの位置から始まるかです。</translation>
    </message>
    <message>
        <source>The humanoid bone to map.</source>
        <translation>人型のボーンです。</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>腰</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>背骨</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>首</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translation>左上腕</translation>
    </message>
    <message>
        <source>Left forearm</source>
        <translation>左前腕</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translation>右上腕</translation>
    </message>
    <message>
        <source>Right forearm</source>
        <translation>右前腕</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translation>左もも</translation>
    </message>
    <message>
        <source>Left shin</source>
        <translation>左すね</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>左足</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translation>右もも</translation>
    </message>
    <message>
        <source>Right shin</source>
        <translation>右すね</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>右足</translation>
    </message>
    <message>
        <source>A joint of the source file, by name or by number, such as #12. By default it is detected automatically.</source>
        <translation>ファイル内の関節を名前か #12 の形で指定します。未指定なら検出された関節です。</translation>
    </message>
    <message>
        <source>Rotates the bone in every frame, about the axes of a figure in T-pose.</source>
        <translation>T ポーズで立つ人物の軸を基準に、全フレームでボーンを回転します。</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>Uses the contact times listed here instead of the detected ones.</source>
        <translation>検出された時間ではなく、ここの時間を使います。</translation>
    </message>
    <message>
        <source>The start and end times of each contact with the ground.</source>
        <translation>いつからいつまで接地しているかです。</translation>
    </message>
    <message>
        <source>The id that other objects refer to it by. It must be unique in the world.</source>
        <translation>ほかから参照するときの名前です。ワールド内で重複できません。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The path of the stored asset, relative to the world&apos;s folder.</source>
        <translation>保存されたアセットです。ワールドのフォルダーからの相対パスです。</translation>
    </message>
    <message>
        <source>The name of the file that it was imported from.</source>
        <translation>インポート元のファイル名です。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Who made it, and on what terms it may be used.</source>
        <translation>作者と利用条件です。</translation>
    </message>
    <message>
        <source>Head stabilisation</source>
        <translation>頭の安定化</translation>
    </message>
    <message>
        <source>1 keeps the head upright, and 0 keeps the clip&apos;s own head motion. The default is 1 for idling, walking, running and turning, and otherwise 0.</source>
        <translation>1 で頭をまっすぐに保ち、0 でクリップの頭の動きを残します。未指定なら待機、歩き、走り、旋回では 1、それ以外は 0 です。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Trimming, speed, looping and root motion.</source>
        <translation>どの部分をどう再生するかです。</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>演技</translation>
    </message>
    <message>
        <source>The expression, blend times and music that go with the clip.</source>
        <translation>合わせて使うものです。</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>インポート設定</translation>
    </message>
    <message>
        <source>Each setting overrides the value that was detected.</source>
        <translation>それぞれ推定値より優先されます。</translation>
    </message>
    <message>
        <source>Bone mapping</source>
        <translation>ボーンマッピング</translation>
    </message>
    <message>
        <source>Overrides of the detected bone map. They also apply to every clip with the same skeleton that has no overrides of its own.</source>
        <translation>同じスケルトンで、独自の修正がないすべてのクリップに適用されます。</translation>
    </message>
    <message>
        <source>Foot contacts</source>
        <translation>足の接地</translation>
    </message>
    <message>
        <source>While a foot is planted, it is kept from sliding.</source>
        <translation>接地している間は足が滑らないようにします。</translation>
    </message>
    <message>
        <source>the skeleton has no joint called {}; map that bone again</source>
        <translation>スケルトンに {} という関節がありません。そのボーンを割り当て直してください</translation>
    </message>
    <message>
        <source>the file contains no animation</source>
        <translation>動きが含まれていません</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>喜び</translation>
    </message>
    <message>
        <source>Adoring</source>
        <translation>うっとり</translation>
    </message>
    <message>
        <source>Shy</source>
        <translation>はにかみ</translation>
    </message>
    <message>
        <source>Afraid</source>
        <translation>恐れ</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>怒り</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>驚き</translation>
    </message>
    <message>
        <source>Sad</source>
        <translation>悲しみ</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>手を振る</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>お辞儀</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>拍手</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>うなずく</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>指さす</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>話す</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>蹴る</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{}、{}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} または {}</translation>
    </message>
    <message>
        <source>; did you mean {}?</source>
        <translation>。{} のことですか？</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end</source>
        <translation>末尾に数値か名前がありません</translation>
    </message>
    <message>
        <source>a number or a name is missing before {}</source>
        <translation>{} の前に数値か名前がありません</translation>
    </message>
    <message>
        <source>{} is not a unit; the units are {}, and &apos;*&apos; multiplies</source>
        <translation>{} は単位ではありません。単位は {} で、掛け算には &apos;*&apos; を使います</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>この数値は大きすぎます</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>この引用符が閉じられていません</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes nothing in brackets</source>
        <translation>&apos;{}&apos; は括弧の中に何も取りません</translation>
    </message>
    <message numerus="yes">
        <source>&apos;{1}&apos; takes {0} value</source>
        <comment>&apos;{1}&apos; takes {0} values</comment>
        <translation>
            <numerusform>&apos;{1}&apos; は値を {0} 個取ります</numerusform>
        </translation>
    </message>
    <message>
        <source>; the names are {}</source>
        <translation>。使える名前は {} です</translation>
    </message>
    <message>
        <source>there is no name {}</source>
        <translation>{} という名前はありません</translation>
    </message>
    <message>
        <source>one comparison follows another; join them with &apos;and&apos;</source>
        <translation>比較が続いています。&apos;and&apos; でつないでください</translation>
    </message>
    <message>
        <source>this is nested too deeply; write it in simpler parts</source>
        <translation>入れ子が深すぎます。単純な部分に分けてください</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing at the end</source>
        <translation>末尾に &apos;{}&apos; がありません</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing before {}</source>
        <translation>{1} の前に &apos;{0}&apos; がありません</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has {} on one side and {} on the other</source>
        <translation>&apos;{}&apos; の片側は{}で、もう片側は{}です</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs {}, not {}</source>
        <translation>&apos;{0}&apos; には{2}ではなく{1}が必要です</translation>
    </message>
    <message>
        <source>compare with &apos;==&apos;</source>
        <translation>比較には &apos;==&apos; を使ってください</translation>
    </message>
    <message>
        <source>write &apos;and&apos;</source>
        <translation>&apos;and&apos; と書いてください</translation>
    </message>
    <message>
        <source>write &apos;or&apos;</source>
        <translation>&apos;or&apos; と書いてください</translation>
    </message>
    <message>
        <source>write a decimal with a point</source>
        <translation>小数点にはピリオドを使ってください</translation>
    </message>
    <message>
        <source>no bracket is open</source>
        <translation>開いている括弧がありません</translation>
    </message>
    <message>
        <source>an operator is missing before it</source>
        <translation>その前に演算子がありません</translation>
    </message>
    <message>
        <source>{} is out of place; {}</source>
        <translation>{} はここには置けません。{}</translation>
    </message>
    <message>
        <source>this is {}, and must be {}</source>
        <translation>これは{}ですが、{}である必要があります</translation>
    </message>
    <message>
        <source>; compare it with something</source>
        <translation>。何かと比較してください</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>真偽値 (true か false)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a number without a unit</source>
        <translation>単位のない数値</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>an acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>a mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>a force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>a number in {}</source>
        <translation>単位が {} の数値</translation>
    </message>
    <message numerus="yes">
        <source>{} other</source>
        <comment>{} others</comment>
        <translation>
            <numerusform>ほか {} 体</numerusform>
        </translation>
    </message>
    <message>
        <source>{} never saw {} come.</source>
        <translation>{} は {} が近づくのを見ていません。</translation>
    </message>
    <message>
        <source>{} saw {} come.</source>
        <translation>{} は {} が近づくのを見ました。</translation>
    </message>
    <message>
        <source>{} never saw {} flee.</source>
        <translation>{} は {} が逃げるのを見ていません。</translation>
    </message>
    <message>
        <source>{} saw {} flee.</source>
        <translation>{} は {} が逃げるのを見ました。</translation>
    </message>
    <message>
        <source>Nobody reacted to a visitor.</source>
        <translation>訪問者に反応した住人はいませんでした。</translation>
    </message>
    <message>
        <source>{} saw {}</source>
        <translation>{} が {} を見た</translation>
    </message>
    <message>
        <source>{} was drawn to {}</source>
        <translation>{} が {} に引き寄せられた</translation>
    </message>
    <message>
        <source>{} fled from {}</source>
        <translation>{} が {} から逃げた</translation>
    </message>
    <message>
        <source>{} calmed down</source>
        <translation>{} が落ち着いた</translation>
    </message>
    <message>
        <source>{} bumped {}</source>
        <translation>{} が {} にぶつかった</translation>
    </message>
    <message>
        <source>{} performed</source>
        <translation>{} が演技した</translation>
    </message>
    <message>
        <source>{} changed its feeling toward {} to {:.2f}, for {}</source>
        <translation>{0} の {1} への感情が、{3}のため {2:.2f} に変わった</translation>
    </message>
    <message>
        <source>{} found no path</source>
        <translation>{} が経路を見つけられなかった</translation>
    </message>
    <message>
        <source>{} was seen reacting by {}</source>
        <translation>{} の反応を {} が見た</translation>
    </message>
    <message>
        <source>{} kept changing their mind: four reactions began within 15 s.</source>
        <translation>{} は迷い続けました。15 秒の間に反応が 4 回始まっています。</translation>
    </message>
    <message>
        <source>it has no feeling toward them</source>
        <translation>相手に当てはまる感情はありません</translation>
    </message>
    <message>
        <source>the one toward {} wins, at {:.2f}</source>
        <translation>{} への感情 {:.2f} が優先されます</translation>
    </message>
    <message>
        <source>{}, and memory adds {:+.2f}</source>
        <translation>{}。記憶により {:+.2f} が加わります</translation>
    </message>
    <message>
        <source>It feels {:.2f} toward {}: {}. It reacts from {:g}, positive or negative.</source>
        <translation>{1} への感情は {0:.2f} です。{2}。関心を持つには、正負どちらかに {3:g} 必要です。</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, {:.1f} m within its sight of {:g} m.</source>
        <translation>{0} は {1:.1f} m 先で、視距離 {3:g} m の {2:.1f} m 内側です。</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, {:.1f} m beyond its sight of {:g} m.</source>
        <translation>{0} は {1:.1f} m 先で、視距離 {3:g} m を {2:.1f} m 超えています。</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off its gaze, {:.0f}° within its half-angle of {:g}°.</source>
        <translation>{0} は視線から {1:.0f}° の位置で、半角 {3:g}° の {2:.0f}° 内側です。</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off its gaze, {:.0f}° outside its half-angle of {:g}°.</source>
        <translation>{0} は視線から {1:.0f}° の位置で、半角 {3:g}° の {2:.0f}° 外側です。</translation>
    </message>
    <message>
        <source>Nothing stands between them.</source>
        <translation>間をさえぎるものはありません。</translation>
    </message>
    <message>
        <source>{} stands between them.</source>
        <translation>{} が間をさえぎっています。</translation>
    </message>
    <message>
        <source>The feeling is strong enough to start without being looked at.</source>
        <translation>これほど強い感情なら、相手に見られる必要はありません。</translation>
    </message>
    <message>
        <source>A mild feeling starts only when it is looked at, and {} looks at it: it is {:.0f}° off their gaze, whose half-angle is {:g}°.</source>
        <translation>弱い感情には相手の視線が必要で、{} はこちらを見ています。相手の視線から {:.0f}° の位置で、半角は {:g}° です。</translation>
    </message>
    <message>
        <source>A mild feeling starts only when it is looked at, and {} does not see it: it is {:.0f}° off their gaze, whose half-angle is {:g}°.</source>
        <translation>弱い感情には相手の視線が必要ですが、{} はこちらを見ていません。相手の視線から {:.0f}° の位置で、半角は {:g}° です。</translation>
    </message>
    <message>
        <source>Its attention span has run out, for {:.1f} s more.</source>
        <translation>注意が尽きていて、あと {:.1f} 秒続きます。</translation>
    </message>
    <message>
        <source>Of all that it could react to, this feeling wins.</source>
        <translation>反応しうるものの中で、この感情が最も優先されます。</translation>
    </message>
    <message>
        <source>Its feeling of {:.2f} toward {} wins.</source>
        <translation>{1} への感情 {0:.2f} が優先されます。</translation>
    </message>
    <message>
        <source>They are silent. A sound only turns its head, or keeps it fleeing.</source>
        <translation>相手は音を立てていません。音は振り向かせるか、逃げ続けさせるだけです。</translation>
    </message>
    <message>
        <source>It hears them at {:.2f}, and {:g} is loud.</source>
        <translation>相手の音が {:.2f} の強さで聞こえます。{:g} からが大きな音です。</translation>
    </message>
    <message>
        <source>They are {:.1f} m beyond its hearing of {:g} m.</source>
        <translation>相手は可聴範囲 {1:g} m の {0:.1f} m 外にいます。</translation>
    </message>
    <message>
        <source>this is not a Populace take</source>
        <translation>Populace のテイクではありません</translation>
    </message>
    <message>
        <source>this take has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>このテイクの形式バージョンは {} ですが、このプログラムが読めるのは {} までです。新しい Populace を使ってください</translation>
    </message>
    <message>
        <source>the take is damaged or cut short before its first tick</source>
        <translation>テイクが最初のティックより前で壊れているか、途切れています</translation>
    </message>
    <message>
        <source>the take is cut short: it opens up to its last whole tick, {} of {} ({:.2f} s)</source>
        <translation>テイクが途切れています。完全な最後のティック（{} / {}、{:.2f} 秒）まで開きます</translation>
    </message>
    <message>
        <source>this model is not a human figure: {}; use one that is bound standing, with joints for two legs, two arms and a head</source>
        <translation>このモデルは人型ではありません: {}。立ち姿でバインドされ、両脚、両腕、頭の関節を持つモデルを使ってください</translation>
    </message>
    <message>
        <source>no pair of legs with a pair of arms above them was found</source>
        <translation>両脚とその上の両腕が見つかりませんでした</translation>
    </message>
    <message>
        <source>no head was found above its shoulders</source>
        <translation>肩の上に頭が見つかりませんでした</translation>
    </message>
    <message>
        <source>this skeleton is not a human figure: {}; use a clip of one</source>
        <translation>このスケルトンは人型ではありません: {}。人型のクリップを使ってください</translation>
    </message>
    <message>
        <source>it has {} of the five ends that two legs, two arms and a head would make</source>
        <translation>両脚、両腕、頭にあたる 5 つの末端のうち {} つしかありません</translation>
    </message>
    <message>
        <source>no leg with a hip, a knee and an ankle was found</source>
        <translation>股関節、ひざ、足首のある脚が見つかりませんでした</translation>
    </message>
    <message>
        <source>no arm with a shoulder, an elbow and a wrist was found</source>
        <translation>肩、ひじ、手首のある腕が見つかりませんでした</translation>
    </message>
    <message>
        <source>this model has no skin, so it cannot move as a character; bind its mesh to a skeleton and export it as glTF, VRM, FBX or Collada</source>
        <translation>このモデルにはスキンがなく、キャラクターとして動かせません。メッシュをスケルトンにバインドし、glTF、VRM、FBX、Collada のいずれかでエクスポートしてください</translation>
    </message>
    <message>
        <source>this character is {:.3g} m tall, so its units are likely wrong; it is made {} m</source>
        <translation>このキャラクターは身長 {:.3g} m で、単位が誤っているようです。{} m に直します</translation>
    </message>
    <message>
        <source>{} frames of this character&apos;s {} joints are over the limit of {} in all; trim the clip</source>
        <translation>{} フレーム × このキャラクターの関節 {} 個は、上限の {} を超えます。クリップを短くしてください</translation>
    </message>
    <message>
        <source>the bone map names a joint that this skeleton lacks; map it again</source>
        <translation>ボーンの割り当てに、このスケルトンにない関節があります。割り当て直してください</translation>
    </message>
    <message>
        <source>the clip has no frames</source>
        <translation>クリップにフレームがありません</translation>
    </message>
    <message>
        <source>the clip is longer than the limit of one hour; trim it</source>
        <translation>クリップが上限の 1 時間より長くなっています。短くしてください</translation>
    </message>
    <message>
        <source>the left leg has no length; map a hip, a knee and an ankle that lie apart</source>
        <translation>左脚の長さがありません。互いに離れた股関節、ひざ、足首を割り当ててください</translation>
    </message>
    <message>
        <source>the expectation {} names nobody</source>
        <translation>期待 {} には誰の名前もありません</translation>
    </message>
    <message>
        <source>the expectation {} does not say what {} does; use {}, with a number for # and an id or (x, z) for @</source>
        <translation>期待 {} には {} が何をするかがありません。{} を使い、# には数値、@ には ID か (x, z) を入れてください</translation>
    </message>
    <message>
        <source>the expectation {} has {} where a time belongs; use &apos;by # s&apos;, &apos;before # s&apos;, &apos;after # s&apos;, &apos;at # s&apos; or &apos;between # s and # s&apos;</source>
        <translation>期待 {} では、時間の位置に {} があります。&apos;by # s&apos;、&apos;before # s&apos;、&apos;after # s&apos;、&apos;at # s&apos;、&apos;between # s and # s&apos; のいずれかを使ってください</translation>
    </message>
    <message>
        <source>the expectation {} has times that are negative, out of order, or beyond a million seconds</source>
        <translation>期待 {} の時間が負、順序が逆、または 100 万秒を超えています</translation>
    </message>
    <message>
        <source>the expectation {} has a place where an id belongs</source>
        <translation>期待 {} では、ID の位置に場所があります</translation>
    </message>
    <message>
        <source>there is no item {}</source>
        <translation>{} というアイテムはありません</translation>
    </message>
    <message>
        <source>there is no state or action {}</source>
        <translation>{} という状態や行動はありません</translation>
    </message>
    <message>
        <source>this is about a time after the run has ended; raise &apos;seconds&apos;</source>
        <translation>実行の終了より後の時間を指しています。&apos;seconds&apos; を増やしてください</translation>
    </message>
    <message>
        <source>a test must expect something; list sentences under &apos;expect&apos;</source>
        <translation>テストには期待する内容が必要です。&apos;expect&apos; の下に文を並べてください</translation>
    </message>
    <message>
        <source>nothing says how long to run; give &apos;seconds&apos;, or a time such as &apos;by 10 s&apos;</source>
        <translation>実行時間の指定がありません。&apos;seconds&apos; か、&apos;by 10 s&apos; のような時間を指定してください</translation>
    </message>
    <message>
        <source>The world file, relative to this file&apos;s folder. The default is the world.yaml there or in the parent folder.</source>
        <translation>このファイルのフォルダーからの相対パスです。未指定なら、そこか一つ上のフォルダーの world.yaml です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Overrides the world&apos;s seed.</source>
        <translation>ワールドの値の代わりに使います。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>How long to run. The default is the latest time in the expectations.</source>
        <translation>実行する時間です。未指定なら、期待に出てくる最も遅い時刻までです。</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>訪問</translation>
    </message>
    <message>
        <source>A visit file, relative to this file&apos;s folder.</source>
        <translation>訪問ファイルです。このファイルのフォルダーからの相対パスです。</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>訪問者</translation>
    </message>
    <message>
        <source>Scripted visitors, in addition to those in the visit file.</source>
        <translation>訪問ファイルの人のほかに来る人です。</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>期待</translation>
    </message>
    <message>
        <source>Sentences that must all hold, such as “mira comes within 2 m of ann by 10 s”.</source>
        <translation>すべて成り立つべき文です。例:「mira comes within 2 m of ann by 10 s」</translation>
    </message>
    <message>
        <source>cannot set {} to {}: {}</source>
        <translation>{} を {} に設定できません: {}</translation>
    </message>
    <message>
        <source>{} is not of the form ID.KEY=A,B, such as mira.vision.distance=4,8</source>
        <translation>{} は ID.KEY=A,B の形ではありません。例: mira.vision.distance=4,8</translation>
    </message>
    <message>
        <source>nothing in the world is called {}</source>
        <translation>ワールドに {} という名前のものはありません</translation>
    </message>
    <message>
        <source>{} names no seeds, or over {}; give a count such as 50, or a list such as 1,4,9-12</source>
        <translation>{} にはシードがないか、{} 個を超えています。50 のような個数か、1,4,9-12 のようなリストを指定してください</translation>
    </message>
    <message>
        <source>nobody in the world or the visit is called {}</source>
        <translation>ワールドにも訪問にも {} という人はいません</translation>
    </message>
    <message>
        <source>{} is a prop, which can only be near, fast, high or still</source>
        <translation>{} は小道具なので、調べられるのは近さ、速さ、高さ、静止だけです</translation>
    </message>
    <message>
        <source>there are only {} of {}</source>
        <translation>{1} は {0} 体しかいません</translation>
    </message>
    <message>
        <source>{} of {} did</source>
        <translation>{1} 体中 {0} 体が該当</translation>
    </message>
    <message>
        <source>{} did</source>
        <translation>{} が該当</translation>
    </message>
    <message>
        <source>{} did not</source>
        <translation>{} は該当せず</translation>
    </message>
    <message>
        <source>{} at {:.2f} s</source>
        <translation>{1:.2f} 秒時点で {0}</translation>
    </message>
    <message>
        <source>it had not happened by {:.2f} s</source>
        <translation>{:.2f} 秒までに起きませんでした</translation>
    </message>
    <message>
        <source>at best {} at {:.2f} s</source>
        <translation>最も近かったのは {1:.2f} 秒時点で、{0}</translation>
    </message>
    <message>
        <source>the inhabitants that it names were never in the world during its time range</source>
        <translation>対象の時間に、名前の挙がった人は一度もワールドにいませんでした</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list</source>
        <translation>&apos;{}&apos; はリストである必要があります</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must not be a list</source>
        <translation>&apos;{}&apos; はリストにできません</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a &apos;{}&apos;</source>
        <translation>&apos;{}&apos; には &apos;{}&apos; が必要です</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <translation>{}〜{} の整数</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <translation>{}〜{} の数値</translation>
    </message>
    <message>
        <source>a number from {} to {}, or {}</source>
        <translation>{}〜{} の数値、または {}</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>空でないテキスト</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#c85a3c&quot;</source>
        <translation>&quot;#c85a3c&quot; のように引用符で囲んだ色</translation>
    </message>
    <message>
        <source>two numbers [x, z], each from {} to {}</source>
        <translation>それぞれ {}〜{} の 2 つの数値 [x, z]</translation>
    </message>
    <message>
        <source>three numbers [x, y, z], each from {} to {}</source>
        <translation>それぞれ {}〜{} の 3 つの数値 [x, y, z]</translation>
    </message>
    <message>
        <source>a group of keys, such as {key: value}</source>
        <translation>{key: value} のようなキーのグループ</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be {}</source>
        <translation>&apos;{}&apos; は {}である必要があります</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be {}, not {}</source>
        <translation>&apos;{0}&apos; は {2} ではなく、{1}である必要があります</translation>
    </message>
    <message>
        <source>the range of &apos;{}&apos; has its min above its max; swap them</source>
        <translation>&apos;{}&apos; の範囲で min が max を超えています。入れ替えてください</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing; add it, as {}</source>
        <translation>&apos;{}&apos; がありません。{}として追加してください</translation>
    </message>
    <message>
        <source>there is no key {} here; did you mean &apos;{}&apos;?</source>
        <translation>ここに {} というキーはありません。&apos;{}&apos; のことですか？</translation>
    </message>
    <message>
        <source>there is no key {} here; the keys are {}</source>
        <translation>ここに {} というキーはありません。使えるキーは {} です</translation>
    </message>
    <message>
        <source>it is not a Populace plugin</source>
        <translation>Populace のプラグインではありません</translation>
    </message>
    <message>
        <source>it was built for plugin interface {}, and this program has {}</source>
        <translation>プラグインインターフェース {} 向けにビルドされていますが、このプログラムは {} です</translation>
    </message>
    <message>
        <source>no plugins were loaded: {}</source>
        <translation>プラグインを読み込めませんでした: {}</translation>
    </message>
    <message>
        <source>this plugin was not loaded: {}</source>
        <translation>このプラグインを読み込めませんでした: {}</translation>
    </message>
    <message>
        <source>no plugin reads files that end in {}; use one of {}</source>
        <translation>{} で終わるファイルを読めるプラグインがありません。{} を使ってください</translation>
    </message>
    <message>
        <source>no plugin takes a separate skeleton for files that end in {}; use one of {}</source>
        <translation>{} で終わるファイルに別のスケルトンを使えるプラグインがありません。{} を使ってください</translation>
    </message>
    <message>
        <source>no plugin writes files that end in {}; use one of {}</source>
        <translation>{} で終わるファイルを書けるプラグインがありません。{} を使ってください</translation>
    </message>
    <message>
        <source>more start positions are invalid; only the first {} are listed</source>
        <translation>ほかにも不正な開始位置があります。最初の {} 件だけを表示します</translation>
    </message>
    <message>
        <source>{} starts off the ground; move it, or make the ground larger</source>
        <translation>{} の開始位置が地面の外です。移動するか、地面を広げてください</translation>
    </message>
    <message>
        <source>{} starts inside {}; move one of them</source>
        <translation>{} の開始位置が {} の中です。どちらかを移動してください</translation>
    </message>
    <message>
        <source>{} starts overlapping {}; move them apart</source>
        <translation>{} の開始位置が {} と重なっています。離してください</translation>
    </message>
    <message>
        <source>the world</source>
        <comment>after “of”</comment>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>in the forces of {}, {}</source>
        <translation>{} の力: {}</translation>
    </message>
    <message>
        <source>in the forces of {}, at line {} and column {}, {}</source>
        <translation>{} の力の {} 行 {} 列: {}</translation>
    </message>
    <message>
        <source>no plugin reads &apos;forces&apos;, so they are kept but do nothing</source>
        <translation>&apos;forces&apos; を読むプラグインがないため、保持はされますが作用しません</translation>
    </message>
    <message>
        <source>is not a number, so it is taken as 0</source>
        <translation>は数値でないため、0 として扱います</translation>
    </message>
    <message>
        <source>has a pole or overflows, so it is clamped</source>
        <translation>は特異点かオーバーフローがあるため、制限します</translation>
    </message>
    <message>
        <source>is too strong, so it is clamped</source>
        <translation>は強すぎるため、制限します</translation>
    </message>
    <message>
        <source>at {:.2f} s, the field {} of {} {}</source>
        <translation>{0:.2f} 秒時点で、{2} の力場 {1} {3}</translation>
    </message>
    <message>
        <source>a world holds at most {} inhabitants</source>
        <translation>ワールドの住人は {} 体までです</translation>
    </message>
    <message>
        <source>there is no instruction set {}; use scalar, sse4, avx2 or avx512</source>
        <translation>{} という命令セットはありません。scalar、sse4、avx2、avx512 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>the step is invalid</source>
        <translation>ステップの書き方が誤っています</translation>
    </message>
    <message>
        <source>its target was not in the world</source>
        <translation>対象がワールドにいませんでした</translation>
    </message>
    <message>
        <source>there was no path to it</source>
        <translation>そこへの経路がありませんでした</translation>
    </message>
    <message>
        <source>it did not get there in time</source>
        <translation>時間内に着きませんでした</translation>
    </message>
    <message>
        <source>it did not hold the door&apos;s key</source>
        <translation>ドアの鍵を持っていませんでした</translation>
    </message>
    <message>
        <source>somebody stood in the doorway</source>
        <translation>誰かが戸口に立っていました</translation>
    </message>
    <message>
        <source>every place on the seat was taken</source>
        <translation>席がすべて埋まっていました</translation>
    </message>
    <message>
        <source>somebody else held the item</source>
        <translation>ほかの誰かがそのアイテムを持っていました</translation>
    </message>
    <message>
        <source>it was already carrying something</source>
        <translation>すでに何かを持っていました</translation>
    </message>
    <message>
        <source>it had nothing to put down</source>
        <translation>置くものを持っていませんでした</translation>
    </message>
    <message>
        <source>Its mind {} has ended, so it stays seated.</source>
        <translation>思考 {} が終了したため、座ったままでいます。</translation>
    </message>
    <message>
        <source>Its mind {} has ended, so it follows its routine.</source>
        <translation>思考 {} が終了したため、日課に従います。</translation>
    </message>
    <message>
        <source>Its mind {} {}</source>
        <translation>思考 {} {}</translation>
    </message>
    <message>
        <source>A feeling has interrupted that, and it will resume afterwards.</source>
        <translation>感情によって中断されていますが、後で再開します。</translation>
    </message>
    <message>
        <source>Its last action failed: {}.</source>
        <translation>直前の行動は失敗しました。{}。</translation>
    </message>
    <message>
        <source>It carries {}.</source>
        <translation>{} を持っています。</translation>
    </message>
    <message>
        <source>It sits on {}.</source>
        <translation>{} に座っています。</translation>
    </message>
    <message>
        <source>There is a mistake {}</source>
        <translation>誤りがあります。{}</translation>
    </message>
    <message>
        <source>There is a mistake {}.</source>
        <translation>誤りがあります。{}。</translation>
    </message>
    <message>
        <source>there is no prop, species or inhabitant {}, so this counts only for a visitor of that id</source>
        <translation>{} という小道具、種族、住人はないため、その ID の訪問者にだけ当てはまります</translation>
    </message>
    <message>
        <source>a prop whose use is &apos;{}&apos;</source>
        <translation>用途が &apos;{}&apos; の小道具</translation>
    </message>
    <message>
        <source>an inhabitant</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes one name or two in brackets</source>
        <translation>&apos;{}&apos; は括弧の中に名前を 1 つか 2 つ取ります</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes one name in brackets</source>
        <translation>&apos;{}&apos; は括弧の中に名前を 1 つ取ります</translation>
    </message>
    <message>
        <source>there is no mode {}; the modes are calm, attracted and scared</source>
        <translation>{} というモードはありません。モードは calm、attracted、scared です</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs {}, and {} is not one</source>
        <translation>&apos;{}&apos; には{}が必要ですが、{} は該当しません</translation>
    </message>
    <message>
        <source>variable {}</source>
        <translation>変数 {}</translation>
    </message>
    <message>
        <source>conditions already use that word; choose another</source>
        <translation>その語は条件ですでに使われています。別の語を選んでください</translation>
    </message>
    <message>
        <source>a name has only letters, digits and &apos;_&apos;, and starts with a letter</source>
        <translation>名前に使えるのは英字、数字、&apos;_&apos; だけで、英字で始めます</translation>
    </message>
    <message>
        <source>it waits for the signal {}, which no mind sends</source>
        <translation>合図 {} を待っていますが、それを送る思考がありません</translation>
    </message>
    <message>
        <source>the key of {} is {}, which cannot be carried; set its use to &apos;item&apos;</source>
        <translation>{} の鍵は {} ですが、持ち運べません。用途を &apos;item&apos; にしてください</translation>
    </message>
    <message>
        <source>minds may take 1 GB in all, so the inhabitants from {} on have none</source>
        <translation>思考に使えるのは合計 1 GB までのため、{} 以降の住人には思考がありません</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>偽</translation>
    </message>
    <message>
        <source>infinite, with nobody there</source>
        <translation>無限大（誰もいない）</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation>{} は {}</translation>
    </message>
    <message>
        <source>{} (now {})</source>
        <translation>{}（現在 {}）</translation>
    </message>
    <message>
        <source>{}, line {}, column {} of {}</source>
        <translation>{0}、{3} の {1} 行 {2} 列</translation>
    </message>
    <message>
        <source>{}, column {} of {}</source>
        <translation>{0}、{2} の {1} 列</translation>
    </message>
    <message>
        <source>it has no type; choose one</source>
        <translation>何も実行しません。種類を選んでください</translation>
    </message>
    <message>
        <source>it needs a word to signal</source>
        <translation>合図にする語が必要です</translation>
    </message>
    <message>
        <source>a mind has at most {} steps that signal</source>
        <translation>合図を送るステップは 1 つの思考に {} 個までです</translation>
    </message>
    <message>
        <source>it needs words to say</source>
        <translation>言う言葉が必要です</translation>
    </message>
    <message>
        <source>it needs a target</source>
        <translation>対象が必要です</translation>
    </message>
    <message>
        <source>it needs a target or a point</source>
        <translation>対象か地点が必要です</translation>
    </message>
    <message>
        <source>there is no prop {} whose use is &apos;{}&apos;</source>
        <translation>用途が &apos;{1}&apos; の小道具 {0} はありません</translation>
    </message>
    <message>
        <source>there is no variable {}</source>
        <translation>{} という変数はありません</translation>
    </message>
    <message>
        <source>; add it to the mind&apos;s variables</source>
        <translation>。思考の変数に追加してください</translation>
    </message>
    <message>
        <source>it needs a mind to run</source>
        <translation>実行する思考が必要です</translation>
    </message>
    <message>
        <source>minds nest at most {} deep, and {} in all</source>
        <translation>思考の入れ子は深さ {}、合計 {} 個までです</translation>
    </message>
    <message>
        <source>{} runs {}</source>
        <translation>{} → {}</translation>
    </message>
    <message>
        <source>{}, and no mind may run itself</source>
        <translation>{} の順に実行されますが、思考は自分自身を実行できません</translation>
    </message>
    <message>
        <source>in the mind {}: {}</source>
        <translation>思考 {}: {}</translation>
    </message>
    <message>
        <source>in the mind {}, {}: {}</source>
        <translation>思考 {}、{}: {}</translation>
    </message>
    <message>
        <source>is blind, and every feeling starts by sight; give its vision a distance</source>
        <translation>は目が見えませんが、感情はすべて見ることから始まります。視覚に距離を設定してください</translation>
    </message>
    <message>
        <source>has no path to ({:g}, {:g}) on its route; move that point, or open a gap wider than its body</source>
        <translation>はルート上の ({:g}, {:g}) へ行けません。その地点を動かすか、体より広いすき間を開けてください</translation>
    </message>
    <message>
        <source>{} is a visitor&apos;s id, so the running world is unchanged; give the inhabitant another</source>
        <translation>{} は訪問者の ID なので、実行中のワールドは変更されません。住人に別の ID を付けてください</translation>
    </message>
    <message>
        <source>sorting</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>crowd data</source>
        <translation>群衆データ</translation>
    </message>
    <message>
        <source>hearing</source>
        <translation>聴覚</translation>
    </message>
    <message>
        <source>feelings</source>
        <translation>感情</translation>
    </message>
    <message>
        <source>routines</source>
        <translation>日課</translation>
    </message>
    <message>
        <source>intent</source>
        <translation>意図</translation>
    </message>
    <message>
        <source>minds</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>反応</translation>
    </message>
    <message>
        <source>pathfinding</source>
        <translation>経路探索</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>ステアリング</translation>
    </message>
    <message>
        <source>flocking</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>avoidance</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>体</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>adaptation</source>
        <translation>順応</translation>
    </message>
    <message>
        <source>{} is blind</source>
        <translation>{} は目が見えません</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, and {} sees {:g} m</source>
        <translation>{} は {:.1f} m 先ですが、{} に見えるのは {:g} m までです</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off the gaze of {}, whose half-angle is {:g}°</source>
        <translation>{0} は {2} の視線から {1:.0f}° ずれていますが、半角は {3:g}° です</translation>
    </message>
    <message>
        <source>{} is in between</source>
        <translation>{} が間にあります</translation>
    </message>
    <message>
        <source>{} and also {}</source>
        <translation>{}。さらに、{}</translation>
    </message>
    <message>
        <source>{} hates {}</source>
        <translation>{} は {} が大嫌いです</translation>
    </message>
    <message>
        <source>{} dislikes {}</source>
        <translation>{} は {} が苦手です</translation>
    </message>
    <message>
        <source>{} is indifferent to {}</source>
        <translation>{} は {} に無関心です</translation>
    </message>
    <message>
        <source>{} likes {}</source>
        <translation>{} は {} が好きです</translation>
    </message>
    <message>
        <source>{} loves {}</source>
        <translation>{} は {} が大好きです</translation>
    </message>
    <message>
        <source>{}, so seeing them changes nothing.</source>
        <translation>{}。そのため、見えても何も変わりません。</translation>
    </message>
    <message>
        <source>{}, and cannot see them: {}.</source>
        <translation>{}。相手は見えていません。{}。</translation>
    </message>
    <message>
        <source>{} but cannot see them: {}.</source>
        <translation>{}が、相手が見えません。{}。</translation>
    </message>
    <message>
        <source>{} but its attention span of {:g} s has run out, so it ignores them for {:.1f} s more.</source>
        <translation>{}が、{:g} 秒の注意が尽きたため、あと {:.1f} 秒は相手を無視します。</translation>
    </message>
    <message>
        <source>{} and sees them, but is not being looked at: {}.</source>
        <translation>{}。相手は見えていますが、見られてはいません。{}。</translation>
    </message>
    <message>
        <source>{} and sees them looking at it, {:.1f} m away.</source>
        <translation>{}。相手が {:.1f} m 先からこちらを見ているのが見えます。</translation>
    </message>
    <message>
        <source>{} and sees them, {:.1f} m away.</source>
        <translation>{}。相手が {:.1f} m 先に見えています。</translation>
    </message>
    <message>
        <source>It has no feeling toward them.</source>
        <translation>相手に向けた感情はありません。</translation>
    </message>
    <message>
        <source>Its feeling toward {} is {:.2f}.</source>
        <translation>{} への感情は {:.2f} です。</translation>
    </message>
    <message>
        <source>What it remembers of them makes that {:.2f}.</source>
        <translation>相手についての記憶を加えると {:.2f} になります。</translation>
    </message>
    <message>
        <source>What it remembers of them makes that {:.2f}; the last change was {:+.3f} for {}, {:.0f} s ago.</source>
        <translation>相手についての記憶を加えると {0:.2f} になります。最後の変化は {3:.0f} 秒前、{2}による {1:+.3f} です。</translation>
    </message>
    <message>
        <source>It is deaf.</source>
        <translation>耳が聞こえません。</translation>
    </message>
    <message>
        <source>They are {:.1f} m beyond its hearing.</source>
        <translation>相手は可聴範囲の {:.1f} m 外にいます。</translation>
    </message>
    <message>
        <source>They are silent.</source>
        <translation>相手は音を立てていません。</translation>
    </message>
    <message>
        <source>It is about to react.</source>
        <translation>まもなく反応します。</translation>
    </message>
    <message>
        <source>It adds up all its feelings, and reacts once they come to 0.2 either way.</source>
        <translation>すべての感情を合計し、正負どちらかで 0.2 に達すると反応します。</translation>
    </message>
    <message>
        <source>It has just calmed down, and will soon go back to its routine.</source>
        <translation>落ち着いたばかりで、まもなく日課に戻ります。</translation>
    </message>
    <message>
        <source>It is calm.</source>
        <translation>落ち着いています。</translation>
    </message>
    <message>
        <source>It adds up all its feelings, and reacts to the strongest on the side that weighs more.</source>
        <translation>すべての感情を合計し、重いほうの側で最も強い相手に向かいます。</translation>
    </message>
    <message>
        <source>It reacts only to the strongest feeling, keeping to its focus in a tie: {:.2f} toward {} against {:.2f} toward {}.</source>
        <translation>最も強い感情だけに反応し、同点なら今の注目先を保ちます。{1} への {0:.2f} に対して、{3} へは {2:.2f} です。</translation>
    </message>
    <message>
        <source>It flees from {}, dodging because it hears a loud noise behind it, and calms in {:.1f} s if nothing more alarms it.</source>
        <translation>{} から逃げていて、背後で大きな音がするため身をかわしています。ほかに驚くことがなければ {:.1f} 秒で落ち着きます。</translation>
    </message>
    <message>
        <source>It flees from {}, and calms in {:.1f} s if nothing more alarms it.</source>
        <translation>{} から逃げています。ほかに驚くことがなければ {:.1f} 秒で落ち着きます。</translation>
    </message>
    <message>
        <source>It is drawn to {}, and its magnetism of {:.2f} keeps a gap of {:.1f} m.</source>
        <translation>{} に引き寄せられています。引き寄せが {:.2f} なので、{:.1f} m の間隔を保ちます。</translation>
    </message>
    <message>
        <source>It loses interest in {} in {:.1f} s.</source>
        <translation>あと {1:.1f} 秒で {0} への興味を失います。</translation>
    </message>
    <message>
        <source>It searches where it last sensed {}, and gives up in {:.1f} s.</source>
        <translation>{} を最後に感じた場所を探していて、あと {:.1f} 秒であきらめます。</translation>
    </message>
    <message>
        <source>It searches where it last sensed {}, and never gives up.</source>
        <translation>{} を最後に感じた場所を探していて、あきらめることはありません。</translation>
    </message>
    <message>
        <source>It senses none of its species, so it does not flock.</source>
        <translation>同じ種族を感じないため、自分の思うように進みます。</translation>
    </message>
    <message numerus="yes">
        <source>It senses {} of its species, who decides {:.0f}% of its motion.</source>
        <comment>It senses {} of its species, who decide {:.0f}% of its motion.</comment>
        <translation>
            <numerusform>同じ種族を {} 体感じていて、動きの {:.0f}% はそれで決まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody called {} is in the world at {:g} s</source>
        <translation>{1:g} 秒時点のワールドに {0} という人はいません</translation>
    </message>
    <message>
        <source>{} is a visitor, and is not controlled by the simulation; name an inhabitant</source>
        <translation>{} は訪問者で、理由は本人にしかわかりません。住人を指定してください</translation>
    </message>
    <message>
        <source>{} is possessed, so the user controls it</source>
        <translation>{} は憑依されていて、操作どおりに動きます</translation>
    </message>
    <message>
        <source>an inhabitant has no feeling toward itself; ask about someone else</source>
        <translation>住人は自分への感情を持ちません。ほかの相手を指定してください</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>The action, or a loop or a branch.</source>
        <translation>行動、またはループや分岐です。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>行く</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>ついていく</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>逃げる</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>うろつく</translation>
    </message>
    <message>
        <source>Do its routine</source>
        <translation>日課をする</translation>
    </message>
    <message>
        <source>Face</source>
        <comment>to turn toward</comment>
        <translation>体を向ける</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>クリップを再生</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>ジェスチャー</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>言う</translation>
    </message>
    <message>
        <source>Sit on</source>
        <translation>座る</translation>
    </message>
    <message>
        <source>Get up</source>
        <translation>立ち上がる</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Carry and put down</source>
        <translation>運んで置く</translation>
    </message>
    <message>
        <source>Run a mind</source>
        <translation>思考を実行</translation>
    </message>
    <message>
        <source>Set its expression</source>
        <translation>表情を設定</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>変数を設定</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>合図</translation>
    </message>
    <message>
        <source>If</source>
        <translation>もし</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>そうでなければ</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終わり</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>A prop, an inhabitant, the nearest of a species, or avatars, anyone, focus, caller or home.</source>
        <translation>小道具、住人、ある種族で最も近い住人、または avatars、anyone、focus、caller、home です。</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>a place</comment>
        <translation>地点</translation>
    </message>
    <message>
        <source>A place, if there is no target.</source>
        <translation>対象がない場合の場所です。</translation>
    </message>
    <message>
        <source>The clip to play. The default is its stock dance.</source>
        <translation>未指定なら標準のダンスです。</translation>
    </message>
    <message>
        <source>The gesture to play.</source>
        <translation>どのジェスチャーをするかです。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>言葉</translation>
    </message>
    <message>
        <source>The text shown above its head.</source>
        <translation>頭の上に表示されます。</translation>
    </message>
    <message>
        <source>The facial expression that it keeps while calm. Neutral restores its default expression.</source>
        <translation>落ち着いている間この表情を保ちます。「普通」でいつもの表情に戻ります。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>A variable that a mind declares.</source>
        <translation>思考で宣言された変数です。</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a variable&apos;s new value</comment>
        <translation>値</translation>
    </message>
    <message>
        <source>A formula, such as loaves + 1.</source>
        <translation>loaves + 1 のような式です。</translation>
    </message>
    <message>
        <source>The signal&apos;s name. For half a second, signal(name) is true for other inhabitants within the distance.</source>
        <translation>1 つの語です。0.5 秒の間、距離内のほかの住人で signal(語) が成り立ちます。</translation>
    </message>
    <message>
        <source>Mind</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>The mind to run. The step ends when that mind ends.</source>
        <translation>終了するまで実行します。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A branch is taken if this is true, and a loop continues while it is true.</source>
        <translation>成り立てば分岐に入り、成り立つ間はループが続きます。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>The number of repeats. With no number and no condition, the loop never ends.</source>
        <translation>回数も条件もなければ、無限に繰り返します。</translation>
    </message>
    <message>
        <source>How near it goes (by default its tolerance) or follows (1 m), and how far it flees (10 m), wanders (5 m) or signals (10 m).</source>
        <translation>どこまで近づくか（許容距離）、ついていく間隔（1 m）、逃げる距離（10 m）、うろつく範囲（5 m）、合図が届く距離（10 m）です。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>The fraction of its top speed that it uses. The default is 1.</source>
        <translation>最高速度のうち使う割合です。未指定なら全速です。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The step ends after this time. A step that has not reached its destination by then fails.</source>
        <translation>この時間でステップが終わります。移動の途中なら失敗になります。</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The step ends as soon as this condition is true.</source>
        <translation>この条件が成り立つとすぐにステップが終わります。</translation>
    </message>
    <message>
        <source>Uninterruptible</source>
        <translation>中断不可</translation>
    </message>
    <message>
        <source>Feelings do not interrupt this step.</source>
        <translation>このステップは感情で中断されません。</translation>
    </message>
    <message>
        <source>Go to {}</source>
        <translation>{} へ行く</translation>
    </message>
    <message>
        <source>Follow {}</source>
        <translation>{} についていく</translation>
    </message>
    <message>
        <source>Flee {}</source>
        <translation>{} から逃げる</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>{} に体を向ける</translation>
    </message>
    <message>
        <source>Look at {}</source>
        <translation>{} を見る</translation>
    </message>
    <message>
        <source>Sit on {}</source>
        <translation>{} に座る</translation>
    </message>
    <message>
        <source>Open {}</source>
        <translation>{} を開く</translation>
    </message>
    <message>
        <source>Close {}</source>
        <translation>{} を閉じる</translation>
    </message>
    <message>
        <source>Pick up {}</source>
        <translation>{} を拾う</translation>
    </message>
    <message>
        <source>Repeat for ever</source>
        <translation>無限に繰り返す</translation>
    </message>
    <message>
        <source>Repeat while {}</source>
        <translation>{} の間、繰り返す</translation>
    </message>
    <message numerus="yes">
        <source>Repeat {} time</source>
        <comment>Repeat {} times</comment>
        <translation>
            <numerusform>{} 回繰り返す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat {} time while {}</source>
        <comment>Repeat {} times while {}</comment>
        <translation>
            <numerusform>{1} の間、{0} 回繰り返す</numerusform>
        </translation>
    </message>
    <message>
        <source>Wander near {}</source>
        <translation>{} の近くをうろつく</translation>
    </message>
    <message>
        <source>Dance</source>
        <comment>an order</comment>
        <translation>踊る</translation>
    </message>
    <message>
        <source>Play {}</source>
        <translation>{} を再生</translation>
    </message>
    <message>
        <source>Say “{}”</source>
        <translation>「{}」と言う</translation>
    </message>
    <message>
        <source>Carry it to {}</source>
        <translation>{} へ運ぶ</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>{} を実行</translation>
    </message>
    <message>
        <source>Look {}</source>
        <translation>表情: {}</translation>
    </message>
    <message>
        <source>Set {} to {}</source>
        <translation>{} を {} にする</translation>
    </message>
    <message>
        <source>Signal {}</source>
        <translation>合図 {} を送る</translation>
    </message>
    <message>
        <source>If {}</source>
        <translation>もし {} なら</translation>
    </message>
    <message>
        <source>{} for {:g} s</source>
        <translation>{}（{:g} 秒間）</translation>
    </message>
    <message>
        <source>{} for {:g} to {:g} s</source>
        <translation>{}（{:g}〜{:g} 秒間）</translation>
    </message>
    <message>
        <source>{}, or until {}</source>
        <translation>{}、または {} まで</translation>
    </message>
    <message>
        <source>{} until {}</source>
        <translation>{}（{} まで）</translation>
    </message>
    <message>
        <source>{}, whatever it feels</source>
        <translation>{}、感情にかかわらず</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>The direction that it faces: 0 is +Z, and 90 is +X.</source>
        <translation>向いている方向です。0 は +Z、90 は +X です。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The surface colour.</source>
        <translation>塗る色です。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Hides it in the editor&apos;s views, except during play.</source>
        <translation>プレイ中を除き、エディターのビューに表示しません。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Prevents selecting or moving it in the editor&apos;s views.</source>
        <translation>エディターのビューで選択も移動もできなくなります。</translation>
    </message>
    <message>
        <source>Graph position</source>
        <translation>グラフ上の位置</translation>
    </message>
    <message>
        <source>Its position in the species graph. By default it is placed automatically.</source>
        <translation>種族グラフでの表示位置です。未指定なら自動で決まります。</translation>
    </message>
    <message>
        <source>The body&apos;s size and movement mode.</source>
        <translation>大きさと種類です。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Limits on speed, acceleration and turning.</source>
        <translation>体の限界です。</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>視覚</translation>
    </message>
    <message>
        <source>A view cone from its head. Walls and solid props block sight; other inhabitants do not.</source>
        <translation>頭から広がる円錐です。壁と固い小道具は視線をさえぎり、体はさえぎりません。</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>聴覚</translation>
    </message>
    <message>
        <source>A hearing radius around it. Inhabitants that stand still are silent.</source>
        <translation>周囲の円です。立ち止まっている人は音を立てません。</translation>
    </message>
    <message>
        <source>Who attracts or scares it. The most specific feeling applies.</source>
        <translation>誰に引き寄せられ、誰から逃げるかです。最も具体的なものが使われます。</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>日課</translation>
    </message>
    <message>
        <source>Its default behaviour, when nothing else drives it.</source>
        <translation>何もないときにすることです。</translation>
    </message>
    <message>
        <source>Chooses its goals, in place of its routine.</source>
        <translation>日課の代わりに目標を選びます。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>When it performs.</source>
        <translation>いつ演技するかです。</translation>
    </message>
    <message>
        <source>The force fields that steer it (intent) and that push it.</source>
        <translation>意図を決める力場と、体を押す力場です。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Which body it is drawn with.</source>
        <translation>どの体で描くかです。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>遺伝子</translation>
    </message>
    <message>
        <source>The shape and colours of a stock body. Genes that are not set are random.</source>
        <translation>標準の体の形と色です。未設定のものはランダムに決まります。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Imported clips in place of the stock motions.</source>
        <translation>標準の動きの代わりに使う、インポートしたクリップです。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Imported sounds in place of the stock ones.</source>
        <translation>標準の音の代わりに使う、インポートしたサウンドです。</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>気質</translation>
    </message>
    <message>
        <source>How it acts on its feelings.</source>
        <translation>感情をどう行動に移すかです。</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>How it moves with the others of its species, as a flock, a herd or a school.</source>
        <translation>同じ種のほかの個体と、群れとしてどう動くか。</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>順応</translation>
    </message>
    <message>
        <source>How quickly its feelings change, if it adapts.</source>
        <translation>順応する場合に、感情がどれだけ速く変わるかです。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Along X and along Z, centred on the origin.</source>
        <translation>原点を中心とした X 方向と Z 方向の長さです。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Paved</source>
        <translation>舗装</translation>
    </message>
    <message>
        <source>Draws the ground with flagstones.</source>
        <translation>敷石を描きます。</translation>
    </message>
    <message>
        <source>Visitors spawn on free ground near here. The default is near the -Z edge.</source>
        <translation>訪問者はこの近くの空いた地面に到着します。未指定なら -Z 側の端の近くです。</translation>
    </message>
    <message>
        <source>The length of a visitor&apos;s view cone.</source>
        <translation>訪問者の視線が届く距離です。</translation>
    </message>
    <message>
        <source>Half-angle</source>
        <translation>半角</translation>
    </message>
    <message>
        <source>The world&apos;s title.</source>
        <translation>ワールドの題名です。</translation>
    </message>
    <message>
        <source>The random seed. The same seed always gives the same result.</source>
        <translation>すべての乱数を決めます。同じシードなら常に同じ展開になります。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The walkable surface. Nobody can leave it.</source>
        <translation>全員が歩く場所です。誰もここから出ません。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The sun, the air and the colours.</source>
        <translation>太陽、大気、色です。</translation>
    </message>
    <message>
        <source>Visitors&apos; entry</source>
        <translation>訪問者の入口</translation>
    </message>
    <message>
        <source>Where visitors spawn.</source>
        <translation>訪問が始まる場所です。</translation>
    </message>
    <message>
        <source>Visitors&apos; view cone</source>
        <translation>訪問者の視野</translation>
    </message>
    <message>
        <source>The cone within which an inhabitant counts as looked at.</source>
        <translation>この円錐の中の住人は、見られているとみなされます。</translation>
    </message>
    <message>
        <source>The wind, the ground&apos;s friction, and custom force fields that any object can use.</source>
        <translation>風、地面の摩擦、どの物体でも使える独自の力場です。</translation>
    </message>
    <message>
        <source>The wall&apos;s start point.</source>
        <translation>一方の端です。</translation>
    </message>
    <message>
        <source>The wall&apos;s end point.</source>
        <translation>もう一方の端です。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>The distance between the wall&apos;s two faces.</source>
        <translation>片面から反対の面までです。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A simple shape, a stock prop, or an imported model.</source>
        <translation>単純な形、標準の小道具、またはインポートしたモデルです。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋根</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>屋台</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴水</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>The imported model to show.</source>
        <translation>表示する、インポートしたモデルです。</translation>
    </message>
    <message>
        <source>The middle of its base.</source>
        <translation>底面の中心です。</translation>
    </message>
    <message>
        <source>Its width, height and depth.</source>
        <translation>幅、高さ、奥行きです。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <comment>of a house</comment>
        <translation>敷地</translation>
    </message>
    <message>
        <source>Its width and depth.</source>
        <translation>幅と奥行きです。</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>階数</translation>
    </message>
    <message>
        <source>Each is 2.9 m high.</source>
        <translation>1 階の高さは 2.9 m です。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiplies its size.</source>
        <translation>大きさに掛ける値です。</translation>
    </message>
    <message>
        <source>The surface colour. By default the prop keeps its own.</source>
        <translation>塗る色です。未指定なら固有の色です。</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>屋根の色</translation>
    </message>
    <message>
        <source>The colour of the roof tiles. By default the prop keeps its own.</source>
        <translation>瓦の色です。未指定なら固有の色です。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固い</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>What minds can do with it. A bench is always a seat, and an item is never solid.</source>
        <translation>思考がこれで何をできるかです。ベンチは常に座席で、アイテムは固くなりません。</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>座席</translation>
    </message>
    <message>
        <source>A door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>An item to carry</source>
        <translation>持ち運ぶアイテム</translation>
    </message>
    <message>
        <source>Door starts open</source>
        <translation>最初から開く</translation>
    </message>
    <message>
        <source>An open door blocks neither paths nor sight.</source>
        <translation>開いたドアは経路も視線もさえぎりません。</translation>
    </message>
    <message>
        <source>Door&apos;s key</source>
        <translation>ドアの鍵</translation>
    </message>
    <message>
        <source>The item that must be held to open it.</source>
        <translation>開けるために持っている必要があるアイテムです。</translation>
    </message>
    <message>
        <source>Its mass, its surface, its charges and the fields that move it.</source>
        <translation>質量、表面、電荷、それを動かす力場です。</translation>
    </message>
    <message>
        <source>Where the sound comes from.</source>
        <translation>音が出る場所です。</translation>
    </message>
    <message>
        <source>Sound type</source>
        <translation>音の種類</translation>
    </message>
    <message>
        <source>What a visitor hears.</source>
        <translation>訪問者に聞こえる音です。</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>鐘</translation>
    </message>
    <message>
        <source>A hum</source>
        <translation>うなり</translation>
    </message>
    <message>
        <source>Birdsong</source>
        <translation>鳥のさえずり</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>The imported sound.</source>
        <translation>インポートしたサウンドです。</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>1 is as loud as someone running.</source>
        <translation>1 は人が走る音と同じ大きさです。</translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation>鳴る時間</translation>
    </message>
    <message>
        <source>The length of each sound.</source>
        <translation>1 回の音の長さです。</translation>
    </message>
    <message>
        <source>Pause length</source>
        <translation>無音の時間</translation>
    </message>
    <message>
        <source>The silence before each sound. With 0 it plays continuously.</source>
        <translation>音の前の無音の長さです。0 なら鳴り続けます。</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>継承元</translation>
    </message>
    <message>
        <source>The parent species, from which it inherits every value that it does not set. Feelings toward the parent apply to this species too.</source>
        <translation>自分で設定していない値をすべて受け継ぎます。その種族への感情は、この種族にも向けられます。</translation>
    </message>
    <message>
        <source>The species that it flocks with, and inherits every value from that it does not set.</source>
        <translation>自分で設定していないすべての値と、群れを受け継ぎます。</translation>
    </message>
    <message>
        <source>The start position.</source>
        <translation>開始する場所です。</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>The number that ends its id: 7 for crowd/7.</source>
        <translation>ID の末尾の番号です。crowd/7 なら 7 です。</translation>
    </message>
    <message>
        <source>The start position, in place of the scattered one.</source>
        <translation>自動で散らした位置の代わりに使う開始位置です。</translation>
    </message>
    <message>
        <source>The species of its members.</source>
        <translation>メンバーの種族です。</translation>
    </message>
    <message>
        <source>The middle of its area.</source>
        <translation>範囲の中心です。</translation>
    </message>
    <message>
        <source>The shape of its area. A painted population has one member at each of its spawn points.</source>
        <translation>範囲の形です。ペイントした集団は各位置に 1 体ずつ置かれます。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>The width and depth of its area.</source>
        <translation>範囲の幅と奥行きです。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>The number of members, including erased ones.</source>
        <translation>消去したものを含むメンバーの数です。</translation>
    </message>
    <message>
        <source>Members per square metre, in place of a count.</source>
        <translation>数の代わりに使う、1 平方メートルあたりのメンバー数です。</translation>
    </message>
    <message>
        <source>A different seed scatters the same members to different positions.</source>
        <translation>シードを変えると、同じメンバーが別の位置に散らばります。</translation>
    </message>
    <message>
        <source>Spawn points</source>
        <translation>出現位置</translation>
    </message>
    <message>
        <source>The members&apos; start positions in order, relative to the population&apos;s position and heading.</source>
        <translation>メンバーが立つ場所を順に並べたものです。集団の位置と向きが基準です。</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>消去済み</translation>
    </message>
    <message>
        <source>The numbers of erased members. The other members keep their numbers.</source>
        <translation>除外するメンバーの番号です。ほかの番号は変わりません。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Overrides for single members. They are kept when the area or the count changes.</source>
        <translation>個々のメンバーへの変更です。範囲や数を変えても残ります。</translation>
    </message>
    <message>
        <source>world</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>emitter</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Sound emitters</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>mind</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>population</source>
        <translation>集団</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>集団</translation>
    </message>
    <message>
        <source>inhabitant</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>Inhabitants</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>{} extends {}</source>
        <translation>{} は {} を継承</translation>
    </message>
    <message>
        <source>{}, and no species may extend itself</source>
        <translation>{}していますが、種族は自分自身を継承できません</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>What the visitor did.</source>
        <translation>訪問者がしたことです。</translation>
    </message>
    <message>
        <source>a bump</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>blocking its way</source>
        <translation>通せんぼ</translation>
    </message>
    <message>
        <source>tailing it</source>
        <translation>つきまとい</translation>
    </message>
    <message>
        <source>quiet company</source>
        <translation>静かな寄り添い</translation>
    </message>
    <message>
        <source>a greeting</source>
        <translation>あいさつ</translation>
    </message>
    <message>
        <source>When it began, on the memory&apos;s clock.</source>
        <translation>記憶の時計で、始まった時刻です。</translation>
    </message>
    <message>
        <source>When it ended.</source>
        <translation>終わった時刻です。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>What it added to the feeling.</source>
        <translation>感情に加えられた量です。</translation>
    </message>
    <message>
        <source>Inhabitant</source>
        <translation>住人</translation>
    </message>
    <message>
        <source>Who remembers.</source>
        <translation>覚えている側です。</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>訪問者</translation>
    </message>
    <message>
        <source>Who is remembered.</source>
        <translation>覚えられている側です。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>The amount that is currently added to the authored feeling.</source>
        <translation>設定された感情に現在加えられている量です。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>The latest 100 changes, oldest first.</source>
        <translation>最近 100 件の変化です。古い順に並びます。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>How long the world has run with this memory, over all runs.</source>
        <translation>この記憶でワールドが動いた時間の合計です。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>One for each inhabitant and visitor that have interacted.</source>
        <translation>関わりのあった住人と訪問者の組ごとに 1 つあります。</translation>
    </message>
    <message>
        <source>Letters, digits and underscores. Every mind may use it.</source>
        <translation>英字、数字、アンダースコアです。どの思考からも使えます。</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>The value at the start. The default is 0.</source>
        <translation>未指定なら 0 です。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Numbers that each inhabitant keeps for itself.</source>
        <translation>各住人が個別に持つ数値です。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The type of mind, and its contents.</source>
        <translation>思考の種類とその構成です。</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>{} を追加</translation>
    </message>
    <message>
        <source>Import {}</source>
        <translation>{} をインポート</translation>
    </message>
    <message>
        <source>Delete {}</source>
        <translation>{} を削除</translation>
    </message>
    <message numerus="yes">
        <source>Delete {} object</source>
        <comment>Delete {} objects</comment>
        <translation>
            <numerusform>{} 個の項目を削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the world</source>
        <translation>ワールドを変更</translation>
    </message>
    <message>
        <source>Change {}</source>
        <translation>{} を変更</translation>
    </message>
    <message>
        <source>Rename {}</source>
        <translation>{} の名前を変更</translation>
    </message>
    <message>
        <source>the id &apos;{}&apos; stands for every visitor; choose another</source>
        <translation>ID &apos;{}&apos; はすべての訪問者を表します。別の ID を選んでください</translation>
    </message>
    <message>
        <source>the id {} is taken by another {}; choose one that is free</source>
        <translation>ID {} はほかの{}が使っています。空いている ID を選んでください</translation>
    </message>
    <message>
        <source>object</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>the id {} has the form of a population&apos;s member; leave out the &apos;{}&apos;</source>
        <translation>ID {} は集団のメンバーの形式です。&apos;{}&apos; を除いてください</translation>
    </message>
    <message>
        <source>there is no {} {}</source>
        <translation>{1} という{0}はありません</translation>
    </message>
    <message>
        <source>{}, so this counts only for a visitor of that id</source>
        <translation>{}。そのため、その ID の訪問者にだけ当てはまります</translation>
    </message>
    <message>
        <source>Sun&apos;s heading</source>
        <translation>太陽の方位</translation>
    </message>
    <message>
        <source>Where the sun is: 0 is toward +Z, and 90 toward +X.</source>
        <translation>太陽の方向です。0 は +Z、90 は +X です。</translation>
    </message>
    <message>
        <source>Sun&apos;s elevation</source>
        <translation>太陽の高度</translation>
    </message>
    <message>
        <source>The sun&apos;s angle above the horizon.</source>
        <translation>地平線からの角度です。</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>日なた</translation>
    </message>
    <message>
        <source>The colour of a white surface in sunlight.</source>
        <translation>日なたで白がどう見えるかです。</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>日陰</translation>
    </message>
    <message>
        <source>The colour of a white surface in shadow.</source>
        <translation>日陰で白がどう見えるかです。</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>天頂</translation>
    </message>
    <message>
        <source>The sky&apos;s colour overhead.</source>
        <translation>真上の空の色です。</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>かすみ</translation>
    </message>
    <message>
        <source>The colour of the horizon, which distant objects fade into.</source>
        <translation>地平線の色です。遠くのものはこの色に溶け込みます。</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>視程</translation>
    </message>
    <message>
        <source>The distance at which objects are half faded into the haze.</source>
        <translation>この距離で、ものが半分かすみます。</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Cloud cover, from none to heavy.</source>
        <translation>なしから多数まで。</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>周囲の土地</translation>
    </message>
    <message>
        <source>The colour of the land and the hills beyond the ground.</source>
        <translation>地面の外の土地や丘の色です。</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪郭線</translation>
    </message>
    <message>
        <source>Body type</source>
        <translation>体の種類</translation>
    </message>
    <message>
        <source>The stock body. By default a walker is a humanoid, a flier a bird and a swimmer a fish.</source>
        <translation>標準の体です。未指定なら、歩くものは人型、飛ぶものは鳥、泳ぐものは魚です。</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>人型</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>An imported body in place of the stock one. Only the height gene affects it. A model plays only its own animations.</source>
        <translation>標準の体の代わりに使う、インポートした体です。遺伝子は高さだけが効きます。モデルは固有の動きしかしません。</translation>
    </message>
    <message>
        <source>Default expression</source>
        <translation>普段の表情</translation>
    </message>
    <message>
        <source>Its facial expression while no feeling is active.</source>
        <translation>感情が動いていないときの表情です。</translation>
    </message>
    <message>
        <source>Stock dance</source>
        <translation>標準のダンス</translation>
    </message>
    <message>
        <source>What it performs when its routine or role names no clip.</source>
        <translation>日課や役割にクリップの指定がないときの演技です。</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>スウェイ</translation>
    </message>
    <message>
        <source>Jig</source>
        <translation>ジグ</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for standing.</source>
        <translation>人型が立っているときのクリップです。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩き</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走り</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for turning on the spot.</source>
        <translation>人型がその場で向きを変えるときのクリップです。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for waving.</source>
        <translation>人型が手を振るときのクリップです。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for bowing.</source>
        <translation>人型がお辞儀をするときのクリップです。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for clapping.</source>
        <translation>人型が拍手するときのクリップです。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for nodding.</source>
        <translation>人型がうなずくときのクリップです。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for pointing.</source>
        <translation>人型が指さすときのクリップです。</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>足音</translation>
    </message>
    <message>
        <source>Plays at each step, wing beat or stroke.</source>
        <translation>一歩、羽ばたき、ひとかきごとに鳴ります。</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>声</translation>
    </message>
    <message>
        <source>Plays when it speaks or cries out.</source>
        <translation>話したり叫んだりするときに鳴ります。</translation>
    </message>
    <message>
        <source>Loops while it performs.</source>
        <translation>演技の間、繰り返し流れます。</translation>
    </message>
    <message>
        <source>Movement mode</source>
        <translation>移動方法</translation>
    </message>
    <message>
        <source>Walkers stay on the ground. Fliers and swimmers stay within a height range.</source>
        <translation>歩くものは地面を、飛ぶものと泳ぐものは決まった高さの範囲を動きます。</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飛ぶ</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>泳ぐ</translation>
    </message>
    <message>
        <source>The radius of its collision circle.</source>
        <translation>体が占める円です。</translation>
    </message>
    <message>
        <source>From the ground to the top of its head.</source>
        <translation>地面から頭のてっぺんまでです。</translation>
    </message>
    <message>
        <source>Minimum height</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The bottom of its height range.</source>
        <translation>高さの範囲の下端です。</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The top of its height range.</source>
        <translation>高さの範囲の上端です。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>The maximum movement speed.</source>
        <translation>これより速くは動きません。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How quickly it speeds up, brakes and swerves.</source>
        <translation>加速、減速、方向転換の素早さです。</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>The maximum turning speed.</source>
        <translation>これより速くは旋回しません。</translation>
    </message>
    <message>
        <source>Turn acceleration</source>
        <translation>旋回加速度</translation>
    </message>
    <message>
        <source>How quickly it starts and stops turning.</source>
        <translation>旋回を始めたり止めたりする素早さです。</translation>
    </message>
    <message>
        <source>Side-step</source>
        <translation>横歩き</translation>
    </message>
    <message>
        <source>The fraction of its top speed at which it can step sideways or back.</source>
        <translation>横や後ろへ動くときに使える、最高速度の割合です。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容距離</translation>
    </message>
    <message>
        <source>The distance from a destination at which it counts as arrived.</source>
        <translation>目的地にここまで近づけば到着です。</translation>
    </message>
    <message>
        <source>How far it sees, centre to centre. 0 is blind.</source>
        <translation>見える距離（中心間）です。0 なら何も見えません。</translation>
    </message>
    <message>
        <source>How far to each side of its gaze it sees.</source>
        <translation>視線の左右それぞれに見える角度です。</translation>
    </message>
    <message>
        <source>A sound fades to nothing at this distance. 0 is deaf.</source>
        <translation>この距離で音が完全に消えます。0 なら何も聞こえません。</translation>
    </message>
    <message>
        <source>Loud threshold</source>
        <translation>大きな音の基準</translation>
    </message>
    <message>
        <source>The intensity at which a sound turns its head, or keeps it fleeing.</source>
        <translation>音に振り向いたり、逃げ続けたりする強さです。</translation>
    </message>
    <message>
        <source>Magnetism</source>
        <translation>引き寄せ</translation>
    </message>
    <message>
        <source>How near it comes: at 1 it clings, and at 0 it keeps 6 m away.</source>
        <translation>どこまで近づくかです。1 ならまとわりつき、0 なら 6 m 離れます。</translation>
    </message>
    <message>
        <source>Attention span</source>
        <translation>注意の持続</translation>
    </message>
    <message>
        <source>After attending to one inhabitant for this long, it ignores that one for the same time. 0 means no limit.</source>
        <translation>1 人にこの時間注目すると、同じ時間だけその相手を無視します。0 なら飽きません。</translation>
    </message>
    <message>
        <source>Reacts to</source>
        <translation>反応の対象</translation>
    </message>
    <message>
        <source>With several feelings at once: only the strongest, or the sum of all.</source>
        <translation>複数の感情があるとき、最も強いものだけか、すべての合計かを選びます。</translation>
    </message>
    <message>
        <source>The strongest feeling</source>
        <translation>最も強い感情</translation>
    </message>
    <message>
        <source>Everyone together</source>
        <translation>全員の合計</translation>
    </message>
    <message>
        <source>Gives up after</source>
        <translation>あきらめるまで</translation>
    </message>
    <message>
        <source>How long it searches for someone it loves after losing track of them. 0 never gives up.</source>
        <translation>見失った大好きな相手を探す時間です。0 ならあきらめません。</translation>
    </message>
    <message>
        <source>Loses interest after</source>
        <translation>興味を失うまで</translation>
    </message>
    <message>
        <source>How long it stays attracted to someone it likes after they look away.</source>
        <translation>相手の視線が外れた後、好意が続く時間です。</translation>
    </message>
    <message>
        <source>Calms after</source>
        <translation>落ち着くまで</translation>
    </message>
    <message>
        <source>How long it stays scared after the last cause.</source>
        <translation>最後のきっかけの後、おびえが続く時間です。</translation>
    </message>
    <message>
        <source>Herd panics</source>
        <translation>群れのパニック</translation>
    </message>
    <message>
        <source>When scared, it treats even the footsteps of its own species as pursuit.</source>
        <translation>おびえると、同じ種族の足音まで追っ手だと思います。</translation>
    </message>
    <message>
        <source>Adapts</source>
        <translation>順応する</translation>
    </message>
    <message>
        <source>Its feeling toward each visitor changes with how that visitor treats it.</source>
        <translation>訪問者ごとの感情が、その人の振る舞いによって変わります。</translation>
    </message>
    <message>
        <source>Bump penalty</source>
        <translation>衝突の減点</translation>
    </message>
    <message>
        <source>How much the feeling drops each time a visitor walks into it.</source>
        <translation>ぶつかった訪問者が、接触ごとに失う量です。</translation>
    </message>
    <message>
        <source>Crowding penalty</source>
        <translation>圧迫の減点</translation>
    </message>
    <message>
        <source>How fast the feeling drops while a visitor blocks its path or tails it within a metre.</source>
        <translation>道をふさいだり、1 m 以内でつきまとったりした訪問者が失う量です。</translation>
    </message>
    <message>
        <source>Company bonus</source>
        <translation>寄り添いの加点</translation>
    </message>
    <message>
        <source>How fast the feeling recovers while a visitor stands quietly nearby.</source>
        <translation>近くで静かに立っている訪問者が取り戻す量です。</translation>
    </message>
    <message>
        <source>Greeting bonus</source>
        <translation>あいさつの加点</translation>
    </message>
    <message>
        <source>How much the feeling recovers when it sees a visitor wave, bow, clap or nod.</source>
        <translation>手を振る、お辞儀、拍手、うなずきを見せた訪問者が取り戻す量です。</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>半減期</translation>
    </message>
    <message>
        <source>The time in which half of a change is forgotten.</source>
        <translation>変化の半分を忘れるまでの時間です。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>How much it matches the heading and speed of the flockmates that it senses.</source>
        <translation>感じている仲間に向きと速さをどれだけ合わせるかです。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>How much it steers toward its flockmates.</source>
        <translation>仲間にどれだけ寄っていくかです。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>How much it keeps apart from its nearest flockmates.</source>
        <translation>最も近い仲間からどれだけ離れるかです。</translation>
    </message>
    <message>
        <source>Weight when calm</source>
        <translation>平常時の重み</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion: 0 ignores the flock, and 1 follows only the flock.</source>
        <translation>動きのうち群れが決める割合です。0 なら単独で、1 なら完全に仲間と動きます。</translation>
    </message>
    <message>
        <source>Weight when attracted</source>
        <translation>接近時の重み</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion while it is drawn to someone.</source>
        <translation>誰かに引き寄せられている間、群れが動きを決める割合です。</translation>
    </message>
    <message>
        <source>Weight when scared</source>
        <translation>逃走時の重み</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion while it flees.</source>
        <translation>逃げている間、群れが動きを決める割合です。</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Every visitor (avatars), a species, an inhabitant, or one visitor by id.</source>
        <translation>すべての訪問者 (avatars)、種族、住人、または ID で指定した訪問者です。</translation>
    </message>
    <message>
        <source>Love and hate start on sight. Like and dislike start when it is looked at.</source>
        <translation>大好きと大嫌いは見ただけで始まり、好きと苦手は見られたときに始まります。</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>大好き</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>好き</translation>
    </message>
    <message>
        <source>Indifferent</source>
        <translation>無関心</translation>
    </message>
    <message>
        <source>Dislike</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>Hate</source>
        <translation>大嫌い</translation>
    </message>
    <message>
        <source>Magnetism override</source>
        <translation>固有の引き寄せ</translation>
    </message>
    <message>
        <source>Replaces its usual magnetism, for this feeling only.</source>
        <translation>この感情に限り、いつもの引き寄せの代わりに使います。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>立つ</translation>
    </message>
    <message>
        <source>Walk a route</source>
        <translation>ルートを歩く</translation>
    </message>
    <message>
        <source>Perform a clip</source>
        <translation>クリップを演じる</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>The waypoints that it visits, in order.</source>
        <translation>順に訪れる場所です。</translation>
    </message>
    <message>
        <source>After the last point it starts again from the first.</source>
        <translation>最後の地点の後、最初からやり直します。</translation>
    </message>
    <message>
        <source>The fraction of its top speed that it uses.</source>
        <translation>最高速度のうち使う割合です。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>How far it wanders from where it started.</source>
        <translation>開始位置からうろつく距離です。</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>between strolls</comment>
        <translation>休憩</translation>
    </message>
    <message>
        <source>How long it lingers between strolls, on average.</source>
        <translation>散歩の合間に立ち止まる平均時間です。</translation>
    </message>
    <message>
        <source>the world&apos;s own settings cannot be removed</source>
        <translation>ワールド自体の設定は削除できません</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The time of this keyframe.</source>
        <translation>訪問者がここにいる時刻です。</translation>
    </message>
    <message>
        <source>Its position at this time, unless walls or bodies block it.</source>
        <translation>壁や体に妨げられなければ、いる場所です。</translation>
    </message>
    <message>
        <source>The direction that it faces and looks in.</source>
        <translation>体と視線の向きです。</translation>
    </message>
    <message>
        <source>The gesture that it plays at this time.</source>
        <translation>この時刻に行います。</translation>
    </message>
    <message>
        <source>Its expression from this time on.</source>
        <translation>この時刻からの表情です。</translation>
    </message>
    <message>
        <source>The id that feelings and memories refer to it by.</source>
        <translation>感情や記憶で使われる名前です。</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>キーフレーム</translation>
    </message>
    <message>
        <source>It enters at the first keyframe, moves linearly between them, and stays at the last.</source>
        <translation>最初のキーで入場し、キーの間を等速で動き、最後のキーにとどまります。</translation>
    </message>
    <message>
        <source>The scripted visitors.</source>
        <translation>来る人です。</translation>
    </message>
    <message>
        <source>a force has no {}{}</source>
        <translation>力に {} はありません{}</translation>
    </message>
    <message>
        <source>it takes {}</source>
        <translation>使えるのは {} です</translation>
    </message>
    <message>
        <source>this force has &apos;{}&apos; twice</source>
        <translation>この力には &apos;{}&apos; が 2 つあります</translation>
    </message>
    <message>
        <source>something is missing after &apos;{}&apos;</source>
        <translation>&apos;{}&apos; の後に何かが必要です</translation>
    </message>
    <message>
        <source>nothing follows &apos;draw&apos;</source>
        <translation>&apos;draw&apos; の後には何も書きません</translation>
    </message>
    <message>
        <source>this force has no &apos;field&apos; indented under it</source>
        <translation>この力の下に、字下げした &apos;field&apos; がありません</translation>
    </message>
    <message>
        <source>a force cannot affect {}{}</source>
        <translation>力は {} に作用できません{}</translation>
    </message>
    <message>
        <source>it can affect {}</source>
        <translation>作用できるのは {} です</translation>
    </message>
    <message>
        <source>a force cannot affect both &apos;{}&apos; and &apos;{}&apos;; write two</source>
        <translation>1 つの力は &apos;{}&apos; と &apos;{}&apos; の両方には作用できません。2 つに分けてください</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs another object or a surface after &apos;at&apos;</source>
        <translation>&apos;{}&apos; には、&apos;at&apos; の後にほかの物体か表面が必要です</translation>
    </message>
    <message>
        <source>{} on line {}</source>
        <translation>{1} 行目の {0}</translation>
    </message>
    <message>
        <source>a kind is one word</source>
        <translation>種類は 1 語で書きます</translation>
    </message>
    <message>
        <source>say which others with &apos;kind&apos;</source>
        <translation>どの相手かを &apos;kind&apos; で指定してください</translation>
    </message>
    <message>
        <source>only objects have a kind, and this place is not an object</source>
        <translation>種類を持つのは物体だけで、この場所は物体ではありません</translation>
    </message>
    <message>
        <source>a range cannot be negative</source>
        <translation>範囲は負にできません</translation>
    </message>
    <message>
        <source>a string is drawn only to one object or one point</source>
        <translation>ひもを描けるのは 1 つの物体か 1 つの点までです</translation>
    </message>
    <message>
        <source>only an intent can affect posture</source>
        <translation>posture に作用できるのは意図だけです</translation>
    </message>
    <message>
        <source>this is for an axis that &apos;affect&apos; leaves out, so it would do nothing</source>
        <translation>&apos;affect&apos; に含まれない軸の式なので、何も起きません</translation>
    </message>
    <message>
        <source>inertia cannot be switched; move it out of the group</source>
        <translation>慣性は切り替えられません。グループの外に出してください</translation>
    </message>
    <message>
        <source>inertia must attract, with a strength from -0.000001 to -1e12</source>
        <translation>慣性は引力で、強さは -0.000001〜-1e12 である必要があります</translation>
    </message>
    <message>
        <source>an object has at most {} fields</source>
        <translation>力場は 1 つの物体に {} 個までです</translation>
    </message>
    <message>
        <source>nothing in the world is called {}{}</source>
        <translation>ワールドに {} という名前のものはありません{}</translation>
    </message>
    <message>
        <source>this needs a target; name one after &apos;at&apos; where it is used</source>
        <translation>対象が必要です。使う場所で &apos;at&apos; の後に指定してください</translation>
    </message>
    <message>
        <source>{} does not come to a finite number</source>
        <translation>{} は有限の数値になりません</translation>
    </message>
    <message>
        <source>write a setting as &apos;name=number&apos;, and a decimal with a point</source>
        <translation>設定は &apos;名前=数値&apos; の形で、小数点はピリオドで書いてください</translation>
    </message>
    <message>
        <source>{} is computed, and cannot be set</source>
        <translation>{} は計算される値なので、設定できません</translation>
    </message>
    <message>
        <source>a world has at most {} names of settings</source>
        <translation>設定の名前は 1 つのワールドに {} 個までです</translation>
    </message>
    <message>
        <source>a mass must be from 0.000001 to 1e12 kg</source>
        <translation>質量は 0.000001〜1e12 kg である必要があります</translation>
    </message>
    <message>
        <source>a formula is missing here</source>
        <translation>ここに式がありません</translation>
    </message>
    <message>
        <source>{} is not an axis; the axes are x, y and z</source>
        <translation>{} は軸ではありません。軸は x、y、z です</translation>
    </message>
    <message>
        <source>an axis has two formulas; write a decimal with a point</source>
        <translation>1 つの軸に式が 2 つあります。小数点にはピリオドを使ってください</translation>
    </message>
    <message>
        <source>no field reads {}</source>
        <translation>{} を読む力場がありません</translation>
    </message>
    <message>
        <source>nothing sets {}</source>
        <translation>{} を設定しているものがありません</translation>
    </message>
    <message>
        <source>nothing has a charge of the kind {}</source>
        <translation>種類 {} の電荷を持つものがありません</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs after a group</source>
        <translation>&apos;{}&apos; はグループの後に書きます</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs under a group</source>
        <translation>&apos;{}&apos; はグループの下に書きます</translation>
    </message>
    <message>
        <source>{} does not begin a statement{}</source>
        <translation>{} で始まる文はありません{}</translation>
    </message>
    <message>
        <source>besides &apos;name=number&apos; there are {}</source>
        <translation>&apos;名前=数値&apos; のほかに使えるのは {} です</translation>
    </message>
    <message>
        <source>write a charge as &apos;charge kind=number&apos;</source>
        <translation>電荷は &apos;charge 種類=数値&apos; の形で書いてください</translation>
    </message>
    <message>
        <source>write a charge as &apos;kind=number&apos;</source>
        <translation>電荷は &apos;種類=数値&apos; の形で書いてください</translation>
    </message>
    <message>
        <source>a charge cannot be switched; move it out of the group</source>
        <translation>電荷は切り替えられません。グループの外に出してください</translation>
    </message>
    <message>
        <source>nothing is defined as {}{}</source>
        <translation>{} は定義されていません{}</translation>
    </message>
    <message>
        <source>there are {}</source>
        <translation>定義されているのは {} です</translation>
    </message>
    <message>
        <source>{} leads to too many others; does it use itself?</source>
        <translation>{} から参照される定義が多すぎます。自分自身を使っていませんか？</translation>
    </message>
    <message>
        <source>a target is one object or one point</source>
        <translation>対象は 1 つの物体か 1 つの点です</translation>
    </message>
    <message>
        <source>after the name come &apos;at&apos; and a target, or settings such as &apos;length=3&apos;</source>
        <translation>名前の後には &apos;at&apos; と対象、または &apos;length=3&apos; のような設定を書きます</translation>
    </message>
    <message>
        <source>in {}, {}</source>
        <translation>{} の中: {}</translation>
    </message>
    <message>
        <source>an object has at most {} groups</source>
        <translation>グループは 1 つの物体に {} 個までです</translation>
    </message>
    <message>
        <source>lines nest at most {} deep</source>
        <translation>行の入れ子は深さ {} までです</translation>
    </message>
    <message>
        <source>nothing belongs under {}; indent this line less</source>
        <translation>{} の下には何も書けません。この行の字下げを減らしてください</translation>
    </message>
    <message>
        <source>write a point as (x, y, z)</source>
        <translation>点は (x, y, z) の形で書いてください</translation>
    </message>
    <message>
        <source>a place is missing after &apos;at&apos;</source>
        <translation>&apos;at&apos; の後に場所がありません</translation>
    </message>
    <message>
        <source>the target must be an object, since its surface is asked for</source>
        <translation>表面を使うため、対象は物体である必要があります</translation>
    </message>
    <message>
        <source>a plane has one axis, as in &apos;{}.y=0&apos;</source>
        <translation>平面の軸は &apos;{}.y=0&apos; のように 1 つです</translation>
    </message>
    <message>
        <source>a definition&apos;s name is one word</source>
        <translation>定義の名前は 1 語で書きます</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs to an object; indent it under that one&apos;s name</source>
        <translation>&apos;{}&apos; は物体に属します。その名前の下に字下げしてください</translation>
    </message>
    <message>
        <source>fields cannot move {}, so it may have only settings and charges</source>
        <translation>力場は {} を動かせないため、書けるのは設定と電荷だけです</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>A formula, such as distance(avatars). A condition counts as 1 or 0.</source>
        <translation>distance(avatars) のような式です。条件は 1 か 0 として扱います。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Points that map an input value to a degree from 0 to 1, joined by lines. The curve is flat beyond its ends.</source>
        <translation>値と 0〜1 の度合いの点を線で結びます。両端の外側は水平です。</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>メンバーシップ</translation>
    </message>
    <message>
        <source>The state&apos;s degree is the minimum of these. With no memberships, it gets the degree that the other states leave.</source>
        <translation>度合いはこれらの最小値です。なければ、ほかの状態が残した分になります。</translation>
    </message>
    <message>
        <source>The steps that it repeats while its degree is above 0.</source>
        <translation>度合いが 0 より大きい間、繰り返すことです。</translation>
    </message>
    <message>
        <source>Rise time</source>
        <translation>上昇時間</translation>
    </message>
    <message>
        <source>The minimum time for a degree to rise from 0 to 1.</source>
        <translation>度合いが 0 から 1 になるまでの最短時間です。</translation>
    </message>
    <message>
        <source>Fall time</source>
        <translation>下降時間</translation>
    </message>
    <message>
        <source>The minimum time for a degree to fall from 1 to 0.</source>
        <translation>元に戻るまでの最短時間です。</translation>
    </message>
    <message>
        <source>Each state is active to a degree from 0 to 1.</source>
        <translation>それぞれがある度合いで成り立ちます。</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>a curve&apos;s degrees must be from 0 to 1</source>
        <translation>曲線の度合いは 0〜1 である必要があります</translation>
    </message>
    <message>
        <source>it is unreachable, since a curve never rises above 0</source>
        <translation>曲線が 0 を超えないため、到達できません</translation>
    </message>
    <message>
        <source>it has no states yet</source>
        <translation>状態がまだありません</translation>
    </message>
    <message>
        <source>{:.0f}% {} by {}</source>
        <translation>{1} が {0:.0f}%（{2} による）</translation>
    </message>
    <message>
        <source>has not begun.</source>
        <translation>はまだ始まっていません。</translation>
    </message>
    <message>
        <source>is {}. The strongest is {}, {}.</source>
        <translation>は {} です。最も強いのは {} で、{}です。</translation>
    </message>
    <message>
        <source>to {} when {}</source>
        <translation>{1} なら {0}</translation>
    </message>
    <message>
        <source>has been in {} for {:.1f} s, {}. {}</source>
        <translation>は {1:.1f} 秒前から {0} にいて、{2}です。{3}</translation>
    </message>
    <message>
        <source>No transition leaves it.</source>
        <translation>ここから出る遷移はありません。</translation>
    </message>
    <message>
        <source>It goes {}.</source>
        <translation>{} へ移ります。</translation>
    </message>
    <message>
        <source>Parent state</source>
        <translation>親の状態</translation>
    </message>
    <message>
        <source>The state that contains this one. Its transitions apply to this state too.</source>
        <translation>親の状態です。親から出る遷移は、この状態からも出ます。</translation>
    </message>
    <message>
        <source>Initial state</source>
        <translation>初期状態</translation>
    </message>
    <message>
        <source>The machine, or the parent state, starts in this state. If none is marked, it starts in the first.</source>
        <translation>ステートマシンや親の状態はここから始まります。指定がなければ最初の状態です。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>When re-entered, the state resumes in the substate that was last active.</source>
        <translation>戻ってきたとき、離れたときの子の状態から続けます。</translation>
    </message>
    <message>
        <source>Final state</source>
        <translation>終了状態</translation>
    </message>
    <message>
        <source>When its steps are done, the parent state or the machine is done too.</source>
        <translation>ステップが完了すると、親の状態やステートマシンも完了します。</translation>
    </message>
    <message>
        <source>Its position in the state graph.</source>
        <translation>エディターでの表示位置です。</translation>
    </message>
    <message>
        <source>The steps that run each time the state is entered. A parent&apos;s steps run alongside its substate&apos;s.</source>
        <translation>入るたびにすることです。親のステップは子のものと並行して動きます。</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a state</comment>
        <translation>遷移元</translation>
    </message>
    <message>
        <source>The state that it leaves.</source>
        <translation>出ていく状態です。</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a state</comment>
        <translation>遷移先</translation>
    </message>
    <message>
        <source>The state that it enters.</source>
        <translation>入っていく状態です。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The condition for the transition. By default it fires when the state&apos;s steps are done.</source>
        <translation>条件です。未指定なら、状態のステップが完了したときです。</translation>
    </message>
    <message>
        <source>The states of the machine.</source>
        <translation>取りうる状態です。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>遷移</translation>
    </message>
    <message>
        <source>At most one fires in a tick. A parent&apos;s come before a substate&apos;s, and then list order decides.</source>
        <translation>1 ティックに最大 1 つ遷移します。子より親が優先で、次に先頭のものです。</translation>
    </message>
    <message>
        <source>it is inside itself</source>
        <translation>自分自身の内側にあります</translation>
    </message>
    <message>
        <source>states nest at most {} deep</source>
        <translation>状態の入れ子は深さ {} までです</translation>
    </message>
    <message>
        <source>transition from {} to {}</source>
        <translation>{} から {} への遷移</translation>
    </message>
    <message>
        <source>it is unreachable; draw a transition to it from a state that can be reached</source>
        <translation>到達できません。到達できる状態から遷移を引いてください</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} → {}</translation>
    </message>
    <message>
        <source>the loop from {} takes no time; give a transition a condition, or a state a step such as a wait</source>
        <translation>{} のループには時間がかかりません。遷移に条件を付けるか、状態に「待つ」などのステップを入れてください</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>名前が必要です</translation>
    </message>
    <message>
        <source>another {} is called {}</source>
        <translation>{1} という{0}がすでにあります</translation>
    </message>
    <message>
        <source>The name that the rest of this mind refers to it by.</source>
        <translation>この思考の中で使う名前です。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>The inputs that this demonstration was recorded with.</source>
        <translation>このデモを記録したときの入力です。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Six rows a second: each input, and then the steering ahead and to the left.</source>
        <translation>毎秒 6 行です。各入力の後に、前方と左方への操縦が続きます。</translation>
    </message>
    <message>
        <source>The formulas that are the network&apos;s inputs, such as ahead(avatars).</source>
        <translation>ahead(avatars) のような、入力になる式です。</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>隠れ層</translation>
    </message>
    <message>
        <source>The units in each layer. With no layers it is a perceptron.</source>
        <translation>各層のユニット数です。層がなければパーセプトロンになります。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>How many times training goes through the examples.</source>
        <translation>学習で例を何周するかです。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>The size of training&apos;s first steps.</source>
        <translation>学習の最初の更新幅です。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Written by training: for each unit of each layer, its input weights and then its bias.</source>
        <translation>学習で書き込まれます。各層の各ユニットについて、入力の重み、バイアスの順です。</translation>
    </message>
    <message>
        <source>What was recorded while an inhabitant with this mind was possessed.</source>
        <translation>この思考を持つ住人に憑依している間の記録です。</translation>
    </message>
    <message>
        <source>the network has the wrong shape: it needs 1 to {} inputs, and at most {} hidden layers</source>
        <translation>ネットワークの形が違います。入力は 1〜{} 個、隠れ層は {} 層までです</translation>
    </message>
    <message>
        <source>it was recorded with other inputs; delete it, or go back to {}</source>
        <translation>別の入力で記録されています。削除するか、{} に戻してください</translation>
    </message>
    <message>
        <source>it has the wrong shape: its {} numbers are not rows of {}</source>
        <translation>形が不正です。{} 個の数値は {} 個ずつの行になりません</translation>
    </message>
    <message>
        <source>input {}</source>
        <translation>入力 {}</translation>
    </message>
    <message>
        <source>demonstration {}</source>
        <translation>デモ {}</translation>
    </message>
    <message>
        <source>it is untrained; possess an inhabitant that has it, demonstrate the behaviour, and press Train</source>
        <translation>未学習です。この思考を持つ住人に憑依し、手本を見せてから「学習」を押してください</translation>
    </message>
    <message>
        <source>the network has the wrong shape: a {} network needs {} weights, and it has {}; train it again</source>
        <translation>ネットワークの形が不正です。{} のネットワークには重みが {} 個必要ですが、{} 個あります。学習し直してください</translation>
    </message>
    <message>
        <source>has no weights that fit it, so it stands still.</source>
        <translation>には合う重みがないため、立ち止まっています。</translation>
    </message>
    <message>
        <source>turns {} into {} and {}.</source>
        <translation>は {} から、{}、{}を出力しています。</translation>
    </message>
    <message>
        <source>{:.0f}% of its top speed back</source>
        <translation>後ろへ最高速度の {:.0f}%</translation>
    </message>
    <message>
        <source>{:.0f}% of its top speed ahead</source>
        <translation>前へ最高速度の {:.0f}%</translation>
    </message>
    <message>
        <source>{:.0f}% to the right</source>
        <translation>右へ {:.0f}%</translation>
    </message>
    <message>
        <source>{:.0f}% to the left</source>
        <translation>左へ {:.0f}%</translation>
    </message>
    <message>
        <source>its search reached the limit of {} nodes; raise the node limit</source>
        <translation>探索がノード上限の {} に達しました。上限を増やしてください</translation>
    </message>
    <message>
        <source>in every order, some action undoes what {} needs</source>
        <translation>どの順序でも、{} に必要なことをいずれかの行動が打ち消します</translation>
    </message>
    <message>
        <source>has no goal that is unmet.</source>
        <translation>には未達成の目標がありません。</translation>
    </message>
    <message numerus="yes">
        <source>is planning for {1}, with {0} search node so far.</source>
        <comment>is planning for {1}, with {0} search nodes so far.</comment>
        <translation>
            <numerusform>は {1} の計画中で、{0} 個の探索ノードを調べています。</numerusform>
        </translation>
    </message>
    <message>
        <source>has no plan for {}: {}.</source>
        <translation>には {} の計画がありません。{}。</translation>
    </message>
    <message>
        <source>has carried out its plan for {}.</source>
        <translation>は {} の計画を実行し終えました。</translation>
    </message>
    <message>
        <source>follows plan {}, for {} at a cost of {:.3g}: {}. It is {}.</source>
        <translation>は {1} のための計画 {0}（コスト {2:.3g}）に従っています: {3}。現在は{4}です。</translation>
    </message>
    <message>
        <source>{} and then {}</source>
        <translation>{}、その後 {}</translation>
    </message>
    <message>
        <source>about to go on</source>
        <translation>次へ進むところ</translation>
    </message>
    <message>
        <source>a planner has at most {0} facts and {0} actions</source>
        <translation>プランナーの事実は {0} 個、行動は {0} 個までです</translation>
    </message>
    <message>
        <source>True when</source>
        <translation>真になる条件</translation>
    </message>
    <message>
        <source>The condition that sets this fact. Without one, the fact starts false and only actions change it.</source>
        <translation>条件です。未指定なら記憶される事実になり、偽から始まって行動で変わります。</translation>
    </message>
    <message>
        <source>Preconditions</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>Facts separated by commas, such as: has_key, not door_open.</source>
        <translation>カンマで区切った事実です。例: has_key, not door_open</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>The facts that the action makes true or false, written like the preconditions.</source>
        <translation>行動の効果です。同じ形で書きます。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>A number, or a formula that is evaluated during planning.</source>
        <translation>数値、または計画時に計算される式です。</translation>
    </message>
    <message>
        <source>The steps that carry out the action. If one fails, it plans without this action for 3 s.</source>
        <translation>行動のやり方です。どれかが失敗すると、3 秒間この行動を除いて計画します。</translation>
    </message>
    <message>
        <source>Goal state</source>
        <translation>目標状態</translation>
    </message>
    <message>
        <source>Facts separated by commas, such as: delivered, not door_open.</source>
        <translation>カンマで区切った事実です。例: delivered, not door_open</translation>
    </message>
    <message>
        <source>The condition under which the goal applies. By default it always applies.</source>
        <translation>条件です。未指定なら常に成り立ちます。</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>終了する</translation>
    </message>
    <message>
        <source>If on, the mind ends once every goal is met, and fails if there is no plan. If off, it waits.</source>
        <translation>未達成の目標がなくなれば完了し、計画がなければ失敗します。オフなら待ち続けます。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>思考量</translation>
    </message>
    <message>
        <source>The number of search nodes that it expands in one tick.</source>
        <translation>1 ティックで展開する探索ノードの数です。</translation>
    </message>
    <message>
        <source>Node limit</source>
        <translation>ノード上限</translation>
    </message>
    <message>
        <source>The maximum number of search nodes. Each takes 24 bytes for each inhabitant.</source>
        <translation>探索ノードの最大数です。1 つにつき、住人ごとに 24 バイト使います。</translation>
    </message>
    <message>
        <source>The true-or-false facts that the planner reasons about.</source>
        <translation>真か偽になる事柄です。</translation>
    </message>
    <message>
        <source>The actions that plans are built from.</source>
        <translation>計画を組み立てる要素です。</translation>
    </message>
    <message>
        <source>It pursues the first that applies and is unmet.</source>
        <translation>当てはまる未達成の目標のうち、最初のものを目指します。</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>事実</translation>
    </message>
    <message>
        <source>action</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>a cost may not be below 0</source>
        <translation>コストは 0 未満にできません</translation>
    </message>
    <message>
        <source>it is impossible: {}</source>
        <translation>達成できません。{}</translation>
    </message>
    <message>
        <source>it has no goals yet</source>
        <translation>目標がまだありません</translation>
    </message>
    <message>
        <source>it is impossible for {} to be both true and false</source>
        <translation>{} が同時に真と偽になることはできません</translation>
    </message>
    <message>
        <source>{}, and {}</source>
        <translation>{}。そして {}</translation>
    </message>
    <message>
        <source>no action makes {}</source>
        <translation>{} を成り立たせる行動がありません</translation>
    </message>
    <message>
        <source>{} has just failed</source>
        <translation>{} は失敗したばかりです</translation>
    </message>
    <message>
        <source>that is a circular dependency</source>
        <translation>それは循環しています</translation>
    </message>
    <message>
        <source>{} takes an action such as {}, which needs {}</source>
        <translation>{} には {} などの行動が必要で、その前提は {} です</translation>
    </message>
    <message>
        <source>{} takes {}, which needs {}</source>
        <translation>{} には {} が必要で、その前提は {} です</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Steps in order, with loops and branches.</source>
        <translation>ループや分岐を含むステップを順に実行します。</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>ステートマシン</translation>
    </message>
    <message>
        <source>It is in one state at a time, and in that state&apos;s parents.</source>
        <translation>常に 1 つの状態と、それを含む状態にいます。</translation>
    </message>
    <message>
        <source>Fuzzy states</source>
        <translation>ファジー状態</translation>
    </message>
    <message>
        <source>Every state is active to some degree, and their motion is blended.</source>
        <translation>すべての状態にある度合いで属し、それらの動きを混ぜます。</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>プランナー</translation>
    </message>
    <message>
        <source>It finds the cheapest actions that reach a goal.</source>
        <translation>目標に届く最も低コストな行動を見つけます。</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>ニューラルネットワーク</translation>
    </message>
    <message>
        <source>It learns to steer from your demonstrations.</source>
        <translation>手本のとおりに動きます。</translation>
    </message>
    <message>
        <source>After the last step it starts again from the first.</source>
        <translation>最後のステップの後、最初からやり直します。</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation>順にすることです。</translation>
    </message>
    <message>
        <source>it repeats, and this loop takes no time; add a step such as a wait</source>
        <translation>繰り返しますが、このループには時間がかかりません。「待つ」などのステップを追加してください</translation>
    </message>
    <message>
        <source>is {}.</source>
        <translation>は{}です。</translation>
    </message>
    <message>
        <source>step {}</source>
        <translation>ステップ {}</translation>
    </message>
    <message>
        <source>{}, step {}</source>
        <translation>{}、ステップ {}</translation>
    </message>
    <message>
        <source>this &apos;end&apos; has no &apos;if&apos; or &apos;repeat&apos; to close</source>
        <translation>この &apos;end&apos; に対応する &apos;if&apos; や &apos;repeat&apos; がありません</translation>
    </message>
    <message>
        <source>this &apos;else&apos; follows no &apos;if&apos;</source>
        <translation>この &apos;else&apos; の前に &apos;if&apos; がありません</translation>
    </message>
    <message>
        <source>loops nest at most {} deep</source>
        <translation>ループの入れ子は深さ {} までです</translation>
    </message>
    <message>
        <source>this loop takes no time, so it goes round once in each tick; add a step such as a wait</source>
        <translation>このループには時間がかからないため、1 ティックに 1 周します。「待つ」などのステップを追加してください</translation>
    </message>
    <message>
        <source>with no steps</source>
        <translation>ステップなし</translation>
    </message>
    <message>
        <source>with its steps done</source>
        <translation>ステップ完了</translation>
    </message>
    <message>
        <source>at step {} of {}: {}</source>
        <translation>ステップ {}/{}「{}」</translation>
    </message>
    <message>
        <source>at step {} of {}</source>
        <translation>ステップ {}/{}</translation>
    </message>
    <message>
        <source>the demonstration {} cannot be used: {}</source>
        <translation>デモ {} は使えません: {}</translation>
    </message>
    <message>
        <source>training needs at least {} examples, and there are {}; possess an inhabitant that has this mind, and steer it for 5 s or more</source>
        <translation>学習には例が {} 件以上必要ですが、{} 件しかありません。この思考を持つ住人に憑依し、5 秒以上操作してください</translation>
    </message>
    <message>
        <source>The clip that it performs. The default is the stock dance.</source>
        <translation>演じる内容です。未指定なら標準のダンスです。</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>観客</translation>
    </message>
    <message>
        <source>How many must be looking at it.</source>
        <translation>見ている必要がある人数です。</translation>
    </message>
    <message>
        <source>How near an observer must be.</source>
        <translation>観客がどこまで近くにいる必要があるかです。</translation>
    </message>
    <message>
        <source>Watch time</source>
        <translation>見られる時間</translation>
    </message>
    <message>
        <source>How long they must look before it begins.</source>
        <translation>始めるまでに見られている必要がある時間です。</translation>
    </message>
    <message>
        <source>Count inhabitants</source>
        <translation>住人も数える</translation>
    </message>
    <message>
        <source>Other inhabitants are observers too, and not only visitors.</source>
        <translation>訪問者だけでなく、ほかの住人も観客になります。</translation>
    </message>
    <message numerus="yes">
        <source>needs {} observer, but about {} can stand within {:g} m and see it; widen its range, or give it more room</source>
        <comment>needs {} observers, but about {} can stand within {:g} m and see it; widen its range, or give it more room</comment>
        <translation>
            <numerusform>には観客が {0} 人必要ですが、{2:g} m 以内に立って見られるのは約 {1} 人です。範囲を広げるか、場所を空けてください</numerusform>
        </translation>
    </message>
    <message>
        <source>It performs for an audience of {}, and needs {}.</source>
        <translation>{} 人の観客の前で演技しています。必要なのは {} 人です。</translation>
    </message>
    <message>
        <source>It has its audience, and performs if they look for {:.1f} s more.</source>
        <translation>観客はそろっていて、あと {:.1f} 秒見ていれば演技します。</translation>
    </message>
    <message numerus="yes">
        <source>{} visitor</source>
        <comment>{} visitors</comment>
        <translation>
            <numerusform>訪問者 {} 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} of the {} observers it needs is looking, of {} within {:g} m</source>
        <comment>{} of the {} observers it needs are looking, of {} within {:g} m</comment>
        <translation>
            <numerusform>必要な観客 {1} 人のうち、見ているのは {0} 人です（{3:g} m 以内に{2}）</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends its phrase in {:.1f} s: {}.</source>
        <translation>あと {:.1f} 秒で区切りをつけて終えます。{}。</translation>
    </message>
    <message>
        <source>It does not perform: {}.</source>
        <translation>演技しません。{}。</translation>
    </message>
    <message>
        <source>ahead of it</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>behind it</source>
        <translation>後方</translation>
    </message>
    <message>
        <source>to its left</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>to its right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>It slips away from a visitor who comes this near.</source>
        <translation>訪問者がここまで近づくと逃げます。</translation>
    </message>
    <message>
        <source>Cornered time</source>
        <translation>追い詰める時間</translation>
    </message>
    <message>
        <source>How long it must have no escape route before it performs.</source>
        <translation>演技するまでに、逃げ道がない状態が続く必要がある時間です。</translation>
    </message>
    <message>
        <source>its widest way out is {:.2f} m, and it is {:g} m wide</source>
        <translation>最も広い逃げ道は {:.2f} m で、体の幅は {:g} m です</translation>
    </message>
    <message>
        <source>It performs because it is cornered: {}.</source>
        <translation>追い詰められたため演技しています。{}。</translation>
    </message>
    <message>
        <source>It is cornered, and performs in {:.1f} s: {}.</source>
        <translation>追い詰められていて、あと {:.1f} 秒で演技します。{}。</translation>
    </message>
    <message>
        <source>It is about to stop performing</source>
        <translation>まもなく演技をやめます</translation>
    </message>
    <message>
        <source>It does not perform</source>
        <translation>演技しません</translation>
    </message>
    <message>
        <source>{}: nobody is within {:g} m.</source>
        <translation>{}。{:g} m 以内に誰もいません。</translation>
    </message>
    <message>
        <source>{}: it is in the open, and can slip away.</source>
        <translation>{}。開けた場所にいて、逃げられます。</translation>
    </message>
    <message>
        <source>{}: a gap of {:.1f} m is open {}, and it needs only {:g} m.</source>
        <translation>{0}。{2}に {1:.1f} m のすき間があり、必要なのは {3:g} m だけです。</translation>
    </message>
    <message>
        <source>Performs once it has an audience.</source>
        <translation>観客が集まると演技します。</translation>
    </message>
    <message>
        <source>Slips away from visitors, and performs only when cornered.</source>
        <translation>訪問者から逃げ、追い詰められたときだけ演技します。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>How long it stands still, on average.</source>
        <translation>静止している平均時間です。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>動く時間</translation>
    </message>
    <message>
        <source>How long it performs each time.</source>
        <translation>1 回の演技の長さです。</translation>
    </message>
    <message>
        <source>Only when watched</source>
        <translation>見られたときだけ</translation>
    </message>
    <message>
        <source>After a rest it waits until a visitor within 30 m looks at it.</source>
        <translation>静止の後、30 m 以内の訪問者に見られるまで待ちます。</translation>
    </message>
    <message>
        <source>As a statue it begins with a rest.</source>
        <translation>彫像として、静止から始めます。</translation>
    </message>
    <message>
        <source>As a statue it rests for {:.1f} s more.</source>
        <translation>彫像として、あと {:.1f} 秒静止します。</translation>
    </message>
    <message>
        <source>As a statue it performs for {:.1f} s more.</source>
        <translation>彫像として、あと {:.1f} 秒演技します。</translation>
    </message>
    <message>
        <source>Its rest is over, but no visitor is looking at it.</source>
        <translation>静止は終わりましたが、見ている訪問者がいません。</translation>
    </message>
    <message>
        <source>As a statue it is about to perform.</source>
        <translation>彫像として、まもなく演技します。</translation>
    </message>
    <message>
        <source>As a statue it is about to rest.</source>
        <translation>彫像として、まもなく静止します。</translation>
    </message>
    <message>
        <source>Empty ground</source>
        <translation>何もない地面</translation>
    </message>
    <message>
        <source>Sixty metres of paving, and nothing on it.</source>
        <translation>60 m の舗装だけで、何もありません。</translation>
    </message>
    <message>
        <source>Market square</source>
        <translation>市場の広場</translation>
    </message>
    <message>
        <source>A fountain, stalls and houses, with nobody there yet.</source>
        <translation>噴水、屋台、家があり、まだ誰もいません。</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>公園</translation>
    </message>
    <message>
        <source>Grass, trees and benches, with a few strollers and their dogs.</source>
        <translation>芝生、木、ベンチがあり、犬を連れた人が散歩しています。</translation>
    </message>
    <message>
        <source>One avatar of each VRML form. Their files are in sources/.</source>
        <translation>VRML の各形式のアバターです。ファイルは sources/ にあります。</translation>
    </message>
    <message>
        <source>Everything here moves by force fields. Open Window &gt; Forces, select an object, and press Play.</source>
        <translation>すべてが力場で動きます。「ウィンドウ › 力」を開き、物体を選んでプレイしましょう。</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Nobody here is told to follow or to stampede. A few have feelings, and the rest flock with them.</source>
        <translation>追従も暴走も指示されていません。感情を持つのは一部で、残りは仲間についていきます。</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Press Play, then Esc, and drag a hedge: everyone plans a new path at once.</source>
        <translation>プレイして Esc を押し、生け垣をドラッグすると、全員がすぐに経路を考え直します。</translation>
    </message>
    <message>
        <source>Menagerie</source>
        <translation>動物園</translation>
    </message>
    <message>
        <source>All four stock bodies, each as a species whose members differ by their genes.</source>
        <translation>4 種類の標準の体を、遺伝子で個体差のある種族にしています。</translation>
    </message>
    <message>
        <source>Five minds</source>
        <translation>5 つの思考</translation>
    </message>
    <message>
        <source>Five inhabitants, each with another kind of mind. Select one in play, and open the Minds panel.</source>
        <translation>別々の思考を持つ 5 体です。プレイ中に選んで「思考」を開きましょう。</translation>
    </message>
    <message>
        <source>Portraits</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Press Play: the eight moods stand before you, and forty others behind them.</source>
        <translation>プレイすると 8 つの表情が目の前に並び、後ろに 40 人が続きます。</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>A stage with four performers, who are waiting for your motion capture.</source>
        <translation>4 人の演者が、舞台でモーションキャプチャーを待っています。</translation>
    </message>
    <message>
        <source>The square</source>
        <translation>広場</translation>
    </message>
    <message>
        <source>Press Play and walk straight on: every feeling and every role is within a minute of the gate.</source>
        <translation>プレイしてまっすぐ歩けば、門から 1 分以内ですべての感情と役割に出会えます。</translation>
    </message>
    <message>
        <source>; add it to &apos;{}&apos;, or leave &apos;{}&apos; out</source>
        <translation>。&apos;{}&apos; に追加するか、&apos;{}&apos; を省いてください</translation>
    </message>
    <message>
        <source>The default is the stock motion.</source>
        <translation>未指定なら標準の動きです。</translation>
    </message>
    <message>
        <source>The default is the stock sound.</source>
        <translation>未指定なら標準の音です。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル（英語）</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>The language changes when you next start Populace.</source>
        <translation>言語は Populace の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>English is the original</source>
        <comment>say here who translated this catalogue</comment>
        <translation>この日本語は言語モデルによる翻訳です</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Populace Manual</source>
        <translation>Populace マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>マニュアルがインストールされていません。%1 がありません。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>the menu</comment>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>The angle to each side of a visitor&apos;s gaze. The camera&apos;s field of view matches it.</source>
        <translation>左右それぞれに届く角度です。カメラにはちょうどその範囲が映ります。</translation>
    </message>
    <message>
        <source>the {} text is damaged here; save it again as UTF-8</source>
        <translation>{} のテキストがここで壊れています。UTF-8 で保存し直してください</translation>
    </message>
    <message>
        <source>this is binary data or a control character, where text was expected</source>
        <translation>テキストのはずの場所に、バイナリーデータか制御文字があります</translation>
    </message>
    <message>
        <source>this character is not UTF-8; save the file with the UTF-8 encoding</source>
        <translation>この文字は UTF-8 ではありません。ファイルを UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>cannot open it: {}</source>
        <translation>開けません: {}</translation>
    </message>
    <message>
        <source>cannot read it: {}</source>
        <translation>読み込めません: {}</translation>
    </message>
    <message>
        <source>the file is over the limit of {} MB</source>
        <translation>ファイルが上限の {} MB を超えています</translation>
    </message>
    <message>
        <source>cannot save it: {}</source>
        <translation>保存できません: {}</translation>
    </message>
    <message>
        <source>{} (and {} more like it)</source>
        <translation>{}（ほか同様のもの {} 件）</translation>
    </message>
    <message>
        <source>there are no frames; export the motion as AMC again</source>
        <translation>フレームがありません。モーションを AMC でエクスポートし直してください</translation>
    </message>
    <message>
        <source>the last frame is cut short, and was left out</source>
        <translation>最後のフレームが途切れているため、除外しました</translation>
    </message>
    <message>
        <source>found {} where the first frame&apos;s number should be; export the motion as AMC again</source>
        <translation>最初のフレーム番号の位置に {} があります。モーションを AMC でエクスポートし直してください</translation>
    </message>
    <message>
        <source>this is no usable frame rate; {} was assumed</source>
        <translation>フレームレートとして使えないため、{} とみなしました</translation>
    </message>
    <message>
        <source>frame {} follows frame {}; they play one after the other</source>
        <translation>フレーム {1} の次がフレーム {0} です。続けて再生します</translation>
    </message>
    <message>
        <source>the motion is over the limit of {} frames for {} joints; cut it into shorter clips</source>
        <translation>モーションが、関節 {1} 個での上限 {0} フレームを超えています。短いクリップに分けてください</translation>
    </message>
    <message>
        <source>this frame has no values for {}, which keeps its pose</source>
        <translation>このフレームには {} の値がないため、ポーズを保ちます</translation>
    </message>
    <message>
        <source>has no bone {}</source>
        <translation>にはボーン {} がありません</translation>
    </message>
    <message>
        <source>gives {} {} values, not {}</source>
        <translation>では {0} の値は {2} 個ではなく {1} 個です</translation>
    </message>
    <message>
        <source>{} comes twice in one frame; the later values were used</source>
        <translation>1 つのフレームに {} が 2 回あります。後の値を使いました</translation>
    </message>
    <message>
        <source>{} is not a usable number; the last value was kept</source>
        <translation>{} は数値として使えないため、直前の値を保ちました</translation>
    </message>
    <message>
        <source>the skeleton {} {}; fix this line, or put the motion&apos;s own ASF file beside it under the same name</source>
        <translation>スケルトン {} {}。この行を直すか、モーション用の ASF ファイルを同じ名前で隣に置いてください</translation>
    </message>
    <message>
        <source>give {} a number under {:g} in size</source>
        <translation>{} には絶対値が {:g} 未満の数値を指定してください</translation>
    </message>
    <message>
        <source>give {} three numbers under {:g} in size</source>
        <translation>{} には絶対値が {:g} 未満の数値を 3 つ指定してください</translation>
    </message>
    <message>
        <source>found {}; write tx, ty, tz, rx, ry, rz or l, once each</source>
        <translation>{} があります。tx、ty、tz、rx、ry、rz、l をそれぞれ 1 回まで書いてください</translation>
    </message>
    <message>
        <source>found {}; write an order of the three axes, such as XYZ</source>
        <translation>{} があります。XYZ のように 3 軸の順序を書いてください</translation>
    </message>
    <message>
        <source>found {}; write deg or rad</source>
        <translation>{} があります。deg か rad と書いてください</translation>
    </message>
    <message>
        <source>found {} outside a bone; write &apos;begin&apos; before it</source>
        <translation>ボーンの外に {} があります。その前に &apos;begin&apos; を書いてください</translation>
    </message>
    <message>
        <source>there are no bones; an ASF file lists them under :bonedata, so export the skeleton again</source>
        <translation>ボーンがありません。ASF ファイルでは :bonedata の下に並びます。スケルトンをエクスポートし直してください</translation>
    </message>
    <message>
        <source>the skeleton is over the limit of {} joints and tips; export one figure, without its helper bones</source>
        <translation>スケルトンの関節と末端が上限の {} 個を超えています。補助ボーンを除いて 1 体だけエクスポートしてください</translation>
    </message>
    <message>
        <source>this bone has no name of its own; give it one</source>
        <translation>このボーンには固有の名前がありません。名前を付けてください</translation>
    </message>
    <message>
        <source>there is no bone {}; add it to :bonedata, or fix the name</source>
        <translation>{} というボーンはありません。:bonedata に追加するか、名前を直してください</translation>
    </message>
    <message>
        <source>{} already has its place in the hierarchy; remove it here</source>
        <translation>{} はすでに階層にあります。ここからは削除してください</translation>
    </message>
    <message>
        <source>the bone {} does not hang from the root; add it to :hierarchy, or export the file again if it was cut short</source>
        <translation>ボーン {} がルートにつながっていません。:hierarchy に追加するか、ファイルが途切れていればエクスポートし直してください</translation>
    </message>
    <message>
        <source>an AMC file holds no skeleton; put its ASF file in the same folder</source>
        <translation>AMC ファイルにはスケルトンがありません。ASF ファイルを同じフォルダーに置いてください</translation>
    </message>
    <message>
        <source>Acclaim motion capture</source>
        <translation>Acclaim モーションキャプチャー</translation>
    </message>
    <message>
        <source>Acclaim skeleton</source>
        <translation>Acclaim スケルトン</translation>
    </message>
    <message>
        <source>there is no Frame Time; 30 frames a second was assumed</source>
        <translation>Frame Time がないため、毎秒 30 フレームとみなしました</translation>
    </message>
    <message>
        <source>the Frame Time {} is not a usable number of seconds; 30 frames a second was assumed</source>
        <translation>Frame Time {} は秒数として使えないため、毎秒 30 フレームとみなしました</translation>
    </message>
    <message>
        <source>the Frame Time {} was read as seconds for each frame; if it is a frame rate, write {:.6g}</source>
        <translation>Frame Time {} を 1 フレームの秒数として読みました。フレームレートのつもりなら {:.6g} と書いてください</translation>
    </message>
    <message>
        <source>the header says {} frames, but the rows give {}; the rows were used</source>
        <translation>ヘッダーでは {} フレームですが、行数は {} です。行数に従いました</translation>
    </message>
    <message>
        <source>found {} where a BVH file has HIERARCHY and a ROOT; export the motion as BVH again</source>
        <translation>BVH ファイルの HIERARCHY と ROOT の位置に {} があります。モーションを BVH でエクスポートし直してください</translation>
    </message>
    <message>
        <source>found {} where ROOT or MOTION should be; look for a &apos;}}&apos; too many above</source>
        <translation>ROOT か MOTION の位置に {} があります。上に余分な &apos;}}&apos; がないか確認してください</translation>
    </message>
    <message>
        <source>this joint has {} twice; remove one</source>
        <translation>この関節には {} が 2 つあります。1 つ削除してください</translation>
    </message>
    <message>
        <source>the joint of line {} is still open at {}; add the missing &apos;}}&apos;, or export the file again if it was cut short</source>
        <translation>{} 行目の関節が {} の時点で閉じていません。&apos;}}&apos; を補うか、ファイルが途切れていればエクスポートし直してください</translation>
    </message>
    <message>
        <source>found {}; write OFFSET, CHANNELS, JOINT, End Site or &apos;}}&apos; here</source>
        <translation>{} があります。ここには OFFSET、CHANNELS、JOINT、End Site、&apos;}}&apos; のいずれかを書いてください</translation>
    </message>
    <message>
        <source>the skeleton is over the limit of {} joints and End Sites; export one figure, without its helper bones</source>
        <translation>スケルトンの関節と End Site が上限の {} 個を超えています。補助ボーンを除いて 1 体だけエクスポートしてください</translation>
    </message>
    <message>
        <source>this name is over {} bytes; shorten it</source>
        <translation>この名前は {} バイトを超えています。短くしてください</translation>
    </message>
    <message>
        <source>found {}; a joint&apos;s name must be followed by &apos;{{&apos;</source>
        <translation>{} があります。関節名の後には &apos;{{&apos; が必要です</translation>
    </message>
    <message>
        <source>an End Site cannot hold a joint; close it with &apos;}&apos; first</source>
        <translation>End Site の中に関節は置けません。先に &apos;}&apos; で閉じてください</translation>
    </message>
    <message>
        <source>this joint has no OFFSET; 0 0 0 was used</source>
        <translation>この関節には OFFSET がないため、0 0 0 を使いました</translation>
    </message>
    <message>
        <source>found {}; give OFFSET three numbers, with spaces between</source>
        <translation>{} があります。OFFSET には空白で区切った数値を 3 つ指定してください</translation>
    </message>
    <message>
        <source>the OFFSET {} is not a usable number; 0 was used</source>
        <translation>OFFSET の {} は数値として使えないため、0 を使いました</translation>
    </message>
    <message>
        <source>a joint may have {} channels at most; remove the repeats</source>
        <translation>チャンネルは 1 つの関節に {} 個までです。重複を削除してください</translation>
    </message>
    <message>
        <source>{} is not a channel; write X, Y or Z and then position, rotation or scale, as in Xrotation</source>
        <translation>{} はチャンネルではありません。Xrotation のように、X、Y、Z の後に position、rotation、scale を続けてください</translation>
    </message>
    <message>
        <source>CHANNELS says {} but names {}; the names were used</source>
        <translation>CHANNELS の数は {} ですが、名前は {} 個あります。名前に従いました</translation>
    </message>
    <message>
        <source>the lines do not make rows of {} values, one for each channel (the first has {}); make the CHANNELS lines match the rows, and put spaces between the values</source>
        <translation>各行がチャンネル数と同じ {} 個の値になっていません（最初の行は {} 個）。CHANNELS の行をデータに合わせ、値を空白で区切ってください</translation>
    </message>
    <message>
        <source>this row has {} values for {} channels; those from here on were left out</source>
        <translation>この行には {1} チャンネルに対して値が {0} 個あります。ここから先は除外しました</translation>
    </message>
    <message>
        <source>{} is not a number; correct it, or remove its row</source>
        <translation>{} は数値ではありません。直すか、その行を削除してください</translation>
    </message>
    <message>
        <source>{} is not a usable number; the channel keeps its last value</source>
        <translation>{} は数値として使えないため、チャンネルは直前の値を保ちます</translation>
    </message>
    <message>
        <source>this row has only {} of {} values; the pose before it was held</source>
        <translation>この行には値が {1} 個中 {0} 個しかないため、直前のポーズを保ちました</translation>
    </message>
    <message>
        <source>the last row has only {} of {} values; it was left out</source>
        <translation>最後の行には値が {1} 個中 {0} 個しかないため、除外しました</translation>
    </message>
    <message>
        <source>this row&apos;s scales make the figure too large; export it without scale channels</source>
        <translation>この行のスケールでは人物が大きくなりすぎます。スケールのチャンネルなしでエクスポートしてください</translation>
    </message>
    <message>
        <source>the file has no channels; only its skeleton was read</source>
        <translation>ファイルにチャンネルがないため、スケルトンだけを読み込みました</translation>
    </message>
    <message>
        <source>the file has no frames; only its skeleton was read</source>
        <translation>ファイルにフレームがないため、スケルトンだけを読み込みました</translation>
    </message>
    <message>
        <source>{} frames are over the limit of {} for a skeleton of {} joints; split the clip, or export it at a lower frame rate</source>
        <translation>{0} フレームは、関節 {2} 個のスケルトンでの上限 {1} を超えます。クリップを分けるか、フレームレートを下げてエクスポートしてください</translation>
    </message>
    <message>
        <source>the file has no whole frames; only its skeleton was read</source>
        <translation>ファイルに完全なフレームがないため、スケルトンだけを読み込みました</translation>
    </message>
    <message>
        <source>this joint has no name; it is now {}</source>
        <translation>この関節には名前がないため、{} としました</translation>
    </message>
    <message>
        <source>an earlier joint is also named {}; this one is now {}</source>
        <translation>前の関節も {} という名前のため、こちらは {} としました</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>BVH モーションキャプチャー</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>ファイルの終わり</translation>
    </message>
    <message>
        <source>the skeleton has {} joints, and the limit is {}; export only the bones that deform the mesh</source>
        <translation>スケルトンの関節は {} 個で、上限は {} 個です。メッシュを変形するボーンだけをエクスポートしてください</translation>
    </message>
    <message>
        <source>the joint {} is at no finite place within {:g} m; fix its transform, and export the model again</source>
        <translation>関節 {} が {:g} m 以内の有限の位置にありません。変換を直して、モデルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>the file&apos;s clips are over the limit of {} joints times frames; cut it shorter, or export it alone</source>
        <translation>ファイルのクリップが、関節数 × フレーム数の上限 {} を超えています。短くするか、単独でエクスポートしてください</translation>
    </message>
    <message>
        <source>frame {} puts a joint at no finite place within {:g} m; fix its keys, and export the file again</source>
        <translation>フレーム {} で、関節が {:g} m 以内の有限の位置にありません。キーを直して、ファイルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>the animation {} was left out, since {}</source>
        <translation>アニメーション {} を除外しました。{}</translation>
    </message>
    <message>
        <source>the model has {} triangles, and the limit is {}; simplify it, or split it into several files</source>
        <translation>モデルの三角形は {} 個で、上限は {} 個です。単純にするか、複数のファイルに分けてください</translation>
    </message>
    <message>
        <source>the model&apos;s points and lines were left out; only faces are read</source>
        <translation>モデルの点と線は除外しました。読み込むのは面だけです</translation>
    </message>
    <message>
        <source>the node {} puts a vertex at no finite place within {:g} m; fix its transform or its mesh, and export the model again</source>
        <translation>ノード {} の頂点が {:g} m 以内の有限の位置にありません。変換かメッシュを直して、モデルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>no animation was read, since {}</source>
        <translation>アニメーションは読み込みませんでした。{}</translation>
    </message>
    <message>
        <source>the file has no triangles and no motion; export a model with faces, or a skeleton with its animation</source>
        <translation>ファイルには三角形も動きもありません。面のあるモデルか、アニメーション付きのスケルトンをエクスポートしてください</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF モデル</translation>
    </message>
    <message>
        <source>VRM avatar</source>
        <translation>VRM アバター</translation>
    </message>
    <message>
        <source>VRM animation</source>
        <translation>VRM アニメーション</translation>
    </message>
    <message>
        <source>FBX model</source>
        <translation>FBX モデル</translation>
    </message>
    <message>
        <source>Collada model</source>
        <translation>Collada モデル</translation>
    </message>
    <message>
        <source>Wavefront OBJ model</source>
        <translation>Wavefront OBJ モデル</translation>
    </message>
    <message>
        <source>STL model</source>
        <translation>STL モデル</translation>
    </message>
    <message>
        <source>PLY model</source>
        <translation>PLY モデル</translation>
    </message>
    <message>
        <source>the file is empty; export the model again</source>
        <translation>ファイルが空です。モデルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>the model cannot be read ({}); export it again</source>
        <translation>モデルを読み込めません（{}）。エクスポートし直してください</translation>
    </message>
    <message>
        <source>the mesh {} has a coordinate that is not a finite number; delete that vertex and export the model again</source>
        <translation>メッシュ {} に有限でない座標があります。その頂点を削除して、モデルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>a face of the mesh {} names a vertex that it does not have; export the model again</source>
        <translation>メッシュ {} の面が、存在しない頂点を参照しています。モデルをエクスポートし直してください</translation>
    </message>
    <message>
        <source>{} was not found, so colours may be lost; put it beside the model</source>
        <translation>{} が見つからないため、色が失われることがあります。モデルの隣に置いてください</translation>
    </message>
    <message>
        <source>a checker pattern replaces the texture {}: {}</source>
        <translation>テクスチャー {} の代わりに市松模様を使います: {}</translation>
    </message>
    <message>
        <source>it was not found; put it beside the model</source>
        <translation>見つかりません。モデルの隣に置いてください</translation>
    </message>
    <message>
        <source>it is damaged or of an unknown kind; save it as PNG or JPEG</source>
        <translation>壊れているか、不明な形式です。PNG か JPEG で保存してください</translation>
    </message>
    <message>
        <source>the sound lasts over the limit of {} minutes; cut it shorter</source>
        <translation>サウンドが上限の {} 分より長くなっています。短くしてください</translation>
    </message>
    <message>
        <source>samples that are not finite numbers were made silent ({} in all)</source>
        <translation>有限の数値でないサンプルを無音にしました（計 {} 個）</translation>
    </message>
    <message>
        <source>samples beyond full scale were clipped ({} in all); export the sound at a lower volume</source>
        <translation>フルスケールを超えるサンプルをクリップしました（計 {} 個）。音量を下げてエクスポートしてください</translation>
    </message>
    <message>
        <source>the file is cut short or damaged before its first sample; copy or export it again</source>
        <translation>ファイルが最初のサンプルより前で途切れているか、壊れています。コピーかエクスポートをやり直してください</translation>
    </message>
    <message>
        <source>the file holds no samples; export it again</source>
        <translation>ファイルにサンプルがありません。エクスポートし直してください</translation>
    </message>
    <message>
        <source>the file is cut short or damaged, and only {:.2f} s could be read; copy or export it again</source>
        <translation>ファイルが途切れているか壊れていて、{:.2f} 秒しか読めませんでした。コピーかエクスポートをやり直してください</translation>
    </message>
    <message>
        <source>the file is empty; copy or export it again</source>
        <translation>ファイルが空です。コピーかエクスポートをやり直してください</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a sound ({}); export it again as WAV, Ogg Vorbis or FLAC</source>
        <translation>ファイルが壊れているか、サウンドではありません（{}）。WAV、Ogg Vorbis、FLAC のいずれかでエクスポートし直してください</translation>
    </message>
    <message>
        <source>the sound has {} samples a second, and the range is {} to {}; export it at 44100</source>
        <translation>サウンドは毎秒 {} サンプルですが、使えるのは {}〜{} です。44100 でエクスポートしてください</translation>
    </message>
    <message>
        <source>WAV sound</source>
        <translation>WAV サウンド</translation>
    </message>
    <message>
        <source>Ogg sound</source>
        <translation>Ogg サウンド</translation>
    </message>
    <message>
        <source>FLAC sound</source>
        <translation>FLAC サウンド</translation>
    </message>
    <message>
        <source>its idle animation is left out, since {}</source>
        <translation>自動で動く部分は除外します。{}</translation>
    </message>
    <message>
        <source>it has no eventIn SFBool of its name</source>
        <translation>その名前の eventIn SFBool がありません</translation>
    </message>
    <message>
        <source>its event changes nothing that is seen</source>
        <translation>そのイベントでは見た目が何も変わりません</translation>
    </message>
    <message>
        <source>the motion {} is cut off at the limit of {} s</source>
        <translation>動き {} を上限の {} 秒で打ち切ります</translation>
    </message>
    <message>
        <source>the stock motion {} replaces the gesture {}, since {}</source>
        <translation>ジェスチャー {1} の代わりに標準の動き {0} を使います。{2}</translation>
    </message>
    <message>
        <source>controls that follow the viewer</source>
        <translation>視点に追従するコントロール</translation>
    </message>
    <message>
        <source>the scenery round its H-Anim figure</source>
        <translation>H-Anim の人物の周りの背景</translation>
    </message>
    <message>
        <source>more than {} variants of one shape</source>
        <translation>1 つの形状の {} 通りを超える外観</translation>
    </message>
    <message>
        <source>a point lies over {:g} m out; fix its coordinates or scales</source>
        <translation>{:g} m より遠い点があります。座標かスケールを直してください</translation>
    </message>
    <message>
        <source>Scripts were stopped {} times, which is the limit</source>
        <translation>Script の停止が上限の {} 回に達しました</translation>
    </message>
    <message>
        <source>a Script was stopped in it</source>
        <translation>その中で Script が停止されました</translation>
    </message>
    <message>
        <source>its motions take over the limit of {} MB; make them shorter</source>
        <translation>動きが上限の {} MB を超えています。短くしてください</translation>
    </message>
    <message>
        <source>a node that contains itself is shown only once</source>
        <translation>自分自身を含むノードは 1 回だけ表示します</translation>
    </message>
    <message>
        <source>counting each USE, it has over the limit of {} groups and shapes, or nests them over {} deep; make it simpler</source>
        <translation>USE を含めて数えると、グループと形状が上限の {} 個を超えるか、入れ子が深さ {} を超えます。単純にしてください</translation>
    </message>
    <message>
        <source>the turning of billboards</source>
        <translation>ビルボードの回転</translation>
    </message>
    <message>
        <source>H-Anim&apos;s skin weights</source>
        <translation>H-Anim のスキンウェイト</translation>
    </message>
    <message>
        <source>it shows over the limit of {} groups and shapes; make it simpler</source>
        <translation>表示するグループと形状が上限の {} 個を超えています。単純にしてください</translation>
    </message>
    <message>
        <source>only the first {} gestures are kept, which is the limit</source>
        <translation>上限により、最初の {} 個のジェスチャーだけを残します</translation>
    </message>
    <message>
        <source>a face that names no point is left out</source>
        <translation>存在しない点を参照する面は除外します</translation>
    </message>
    <message>
        <source>an ElevationGrid with too few heights is left out</source>
        <translation>高さの足りない ElevationGrid は除外します</translation>
    </message>
    <message>
        <source>it has over the limit of {} triangles; make it simpler</source>
        <translation>三角形が上限の {} 個を超えています。単純にしてください</translation>
    </message>
    <message>
        <source>it was not found; put it beside this file</source>
        <translation>見つかりません。このファイルの隣に置いてください</translation>
    </message>
    <message>
        <source>the texture {} is left out: {}</source>
        <translation>テクスチャー {} は除外します: {}</translation>
    </message>
    <message>
        <source>it takes the file over the limit of {} million texels; make its images smaller</source>
        <translation>ファイルが上限の {} メガテクセルを超えます。画像を小さくしてください</translation>
    </message>
    <message>
        <source>a PixelTexture whose pixels do not fit its size is left out</source>
        <translation>ピクセル数がサイズと合わない PixelTexture は除外します</translation>
    </message>
    <message>
        <source>its images are over the limit of {} million texels</source>
        <translation>画像が上限の {} メガテクセルを超えています</translation>
    </message>
    <message>
        <source>it has over the limit of {} images; join them into fewer</source>
        <translation>画像が上限の {} 枚を超えています。まとめて減らしてください</translation>
    </message>
    <message>
        <source>the PROTO&apos;s name</source>
        <translation>PROTO の名前</translation>
    </message>
    <message>
        <source>field, exposedField, eventIn, eventOut or &apos;]&apos;</source>
        <translation>field、exposedField、eventIn、eventOut、&apos;]&apos; のいずれか</translation>
    </message>
    <message>
        <source>the EXTERNPROTO {} was not found, so its nodes do nothing; put its file beside this one</source>
        <translation>EXTERNPROTO {} が見つからないため、そのノードは何もしません。ファイルをこのファイルの隣に置いてください</translation>
    </message>
    <message>
        <source>a field&apos;s type, such as SFBool</source>
        <translation>SFBool などのフィールドの型</translation>
    </message>
    <message>
        <source>a field&apos;s name</source>
        <translation>フィールド名</translation>
    </message>
    <message>
        <source>a node may have at most {} fields</source>
        <translation>フィールドは 1 つのノードに {} 個までです</translation>
    </message>
    <message>
        <source>IS is ignored, as no PROTO round it has an {} named {}</source>
        <translation>外側の PROTO に {1} という {0} がないため、IS は無視します</translation>
    </message>
    <message>
        <source>the ROUTE from {} is left out, as it leads an {} to an {}</source>
        <translation>{} からの ROUTE は、{} を {} につないでいるため除外します</translation>
    </message>
    <message>
        <source>a node and its field, as in Clock.startTime</source>
        <translation>Clock.startTime のようなノードとフィールド</translation>
    </message>
    <message>
        <source>expected {}, but found {}</source>
        <translation>{}が必要ですが、{} がありました</translation>
    </message>
    <message>
        <source>a ROUTE is left out, as there is no {}</source>
        <translation>{} がないため、ROUTE を除外します</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short; fetch the file again</source>
        <translation>gzip データが壊れているか、途切れています。ファイルを取得し直してください</translation>
    </message>
    <message>
        <source>the address {} is on the network, and is never fetched; put the file beside this one and name it there</source>
        <translation>アドレス {} はネットワーク上にあり、取得しません。ファイルをこのファイルの隣に置き、そちらを指定してください</translation>
    </message>
    <message>
        <source>it names over {} files, which is the limit; join them</source>
        <translation>参照するファイルが上限の {} 個を超えています。まとめてください</translation>
    </message>
    <message>
        <source>its text is over the limit of {} MB when unpacked; make it simpler</source>
        <translation>展開したテキストが上限の {} MB を超えます。単純にしてください</translation>
    </message>
    <message>
        <source>this is VRML 1.0, which is another language; convert it to VRML97</source>
        <translation>これは別の言語である VRML 1.0 です。VRML97 に変換してください</translation>
    </message>
    <message>
        <source>this is not VRML97, whose first line is &apos;#VRML V2.0 utf8&apos;</source>
        <translation>VRML97 ではありません。1 行目は &apos;#VRML V2.0 utf8&apos; である必要があります</translation>
    </message>
    <message>
        <source>the file {} includes itself, and is read only once</source>
        <translation>ファイル {} は自分自身を取り込んでいるため、1 回だけ読み込みます</translation>
    </message>
    <message>
        <source>the file {} is left out, as files may name files only {} deep</source>
        <translation>ファイルの参照は深さ {1} までのため、ファイル {0} は除外します</translation>
    </message>
    <message>
        <source>the file {} is left out: at its line {}, {}</source>
        <translation>ファイル {} は除外します。その {} 行目: {}</translation>
    </message>
    <message>
        <source>the file {} is left out: {}</source>
        <translation>ファイル {} は除外します: {}</translation>
    </message>
    <message>
        <source>the Inline {} is left out; put it beside this file</source>
        <translation>Inline {} は除外します。このファイルの隣に置いてください</translation>
    </message>
    <message>
        <source>its nodes take over the limit of {} MB once each PROTO is expanded; use fewer instances</source>
        <translation>PROTO を展開すると、ノードが上限の {} MB を超えます。インスタンスを減らしてください</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>ノード名</translation>
    </message>
    <message>
        <source>no DEF before here names {}, so its USE is left out</source>
        <translation>これより前に {} の DEF がないため、その USE は除外します</translation>
    </message>
    <message>
        <source>expected a node and its &apos;{{&apos;, but found {}</source>
        <translation>ノードと &apos;{{&apos; が必要ですが、{} がありました</translation>
    </message>
    <message>
        <source>the PROTO {} contains itself, and so has no end; remove this instance</source>
        <translation>PROTO {} は自分自身を含むため、終わりがありません。このインスタンスを取り除いてください</translation>
    </message>
    <message>
        <source>a field&apos;s name or &apos;}&apos;</source>
        <translation>フィールド名か &apos;}&apos;</translation>
    </message>
    <message>
        <source>{} has no field {}</source>
        <translation>{} にフィールド {} はありません</translation>
    </message>
    <message>
        <source>nodes are nested over {} deep, which is the limit</source>
        <translation>ノードの入れ子が上限の深さ {} を超えています</translation>
    </message>
    <message>
        <source>this string never ends; close it with &apos;&quot;&apos;</source>
        <translation>この文字列は終わっていません。&apos;&quot;&apos; で閉じてください</translation>
    </message>
    <message>
        <source>this &apos;{}&apos; is never closed; add its &apos;{}&apos;</source>
        <translation>この &apos;{}&apos; は閉じられていません。&apos;{}&apos; を追加してください</translation>
    </message>
    <message>
        <source>TRUE or FALSE</source>
        <translation>TRUE か FALSE</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>it shows no faces, and has no joints; if it is only a PROTO, add an instance</source>
        <translation>面も関節もありません。PROTO だけのファイルなら、インスタンスを追加してください</translation>
    </message>
    <message>
        <source>VRML97 avatar or model</source>
        <translation>VRML97 のアバターまたはモデル</translation>
    </message>
    <message>
        <source>there are more errors than these; fix these to see the rest</source>
        <translation>ほかにも問題があります。これらを直すと残りが表示されます</translation>
    </message>
    <message>
        <source>it is imported without {}</source>
        <translation>次のものは取り込まれません: {}</translation>
    </message>
    <message>
        <source>{} (line {})</source>
        <translation>{}（{} 行目）</translation>
    </message>
    <message>
        <source>there is not enough memory to run its Scripts</source>
        <translation>Script を実行するメモリーが足りません</translation>
    </message>
    <message>
        <source>it took over the limit of {} MB</source>
        <translation>上限の {} MB を超えました</translation>
    </message>
    <message>
        <source>it ran for over the limit of {} s in one call</source>
        <translation>1 回の呼び出しが上限の {} 秒を超えました</translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation>そのようなノードはありません</translation>
    </message>
    <message>
        <source>there is no such field</source>
        <translation>そのようなフィールドはありません</translation>
    </message>
    <message>
        <source>its events take over the limit of {} MB</source>
        <translation>イベントが上限の {} MB を超えています</translation>
    </message>
    <message>
        <source>the field {} of {}</source>
        <translation>{1} のフィールド {0}</translation>
    </message>
    <message>
        <source>in the VRML that it made, {}</source>
        <translation>生成された VRML: {}</translation>
    </message>
    <message>
        <source>the interface {}</source>
        <translation>インターフェース {}</translation>
    </message>
    <message>
        <source>its events are over the limit of {} at once, or {} in a chain; use fewer ROUTEs</source>
        <translation>イベントが上限（同時に {} 個、連鎖で {} 個）を超えています。ROUTE を減らしてください</translation>
    </message>
    <message>
        <source>running its events takes over the limit of {} s; make them simpler</source>
        <translation>イベントの実行が上限の {} 秒を超えます。単純にしてください</translation>
    </message>
    <message>
        <source>the Script {} does not run, as only JavaScript in or beside this file can</source>
        <translation>実行できるのはこのファイルの中か隣にある JavaScript だけのため、Script {} は動きません</translation>
    </message>
    <message>
        <source>a Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>the Script {}</source>
        <translation>Script {}</translation>
    </message>
    <message>
        <source>{} was stopped: {}</source>
        <translation>{} を停止しました: {}</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>{} が失敗しました: {}</translation>
    </message>
    <message>
        <source>a BVH file holds one figure and no scenery; write a .glb file instead</source>
        <translation>BVH ファイルに入るのは人物 1 体だけで、背景は入りません。.glb ファイルに書き出してください</translation>
    </message>
    <message>
        <source>{} has no motion for its {} joints</source>
        <translation>{} には {} 個の関節の動きがありません</translation>
    </message>
    <message>
        <source>the joint {} of {} is at no finite place in frame {}</source>
        <translation>フレーム {2} で、{1} の関節 {0} が有限の位置にありません</translation>
    </message>
    <message>
        <source>there is nothing to write</source>
        <translation>書き出すものがありません</translation>
    </message>
    <message>
        <source>there is not enough memory to write it; export less</source>
        <translation>書き出すメモリーが足りません。エクスポートする量を減らしてください</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>バイナリー glTF</translation>
    </message>
    <message>
        <source>Weight, a solid surface and friction: an ordinary physical object.</source>
        <translation>重さ、固い表面、摩擦を持つ、普通の物体です。</translation>
    </message>
    <message>
        <source>Resists acceleration.</source>
        <translation>加速に抵抗します。</translation>
    </message>
    <message>
        <source>The ground attracts it, equally at any height.</source>
        <translation>高さによらず同じ強さで、地面に引かれます。</translation>
    </message>
    <message>
        <source>Surfaces repel it as soon as it would sink in, and it bounces.</source>
        <translation>めり込みそうになると表面に押し返され、弾みます。</translation>
    </message>
    <message>
        <source>It creeps, and then slides under a steady pull. A ball rolls.</source>
        <translation>一定の力で引くと、じわりと動いてから滑ります。球は転がります。</translation>
    </message>
    <message>
        <source>The air drags it along, and may lift it.</source>
        <translation>空気に流され、持ち上げられることもあります。</translation>
    </message>
    <message>
        <source>A string that pulls only when it is taut.</source>
        <translation>張ったときだけ引くひもです。</translation>
    </message>
    <message>
        <source>Like poles repel, and unlike ones attract.</source>
        <translation>同じ極は反発し、違う極は引き合います。</translation>
    </message>
    <message>
        <source>A kick sends it away and up.</source>
        <translation>蹴ると斜め上へ飛びます。</translation>
    </message>
    <message>
        <source>Intent: a goal attracts it.</source>
        <translation>意図: 目的地に引かれます。</translation>
    </message>
    <message>
        <source>Intent: it brakes, and the harder the nearer it is to a goal.</source>
        <translation>意図: 目的地に近いほど強く減速します。</translation>
    </message>
    <message>
        <source>Intent: what is in its way repels it, and turns it aside.</source>
        <translation>意図: 行く手のものに押し返され、脇へそれます。</translation>
    </message>
    <message>
        <source>Intent: it gets up, in about a second.</source>
        <translation>意図: 約 1 秒で起き上がります。</translation>
    </message>
    <message>
        <source>Intent: it gets up, walks to a goal round what is in the way, and stays.</source>
        <translation>意図: 起き上がり、障害物をよけて目的地まで歩き、とどまります。</translation>
    </message>
    <message>
        <source>an asset must be inside the world&apos;s folder; import it again</source>
        <translation>アセットはワールドのフォルダー内にある必要があります。インポートし直してください</translation>
    </message>
    <message>
        <source>a checker pattern replaces the texture {} of {}; put it beside {}, and import that again</source>
        <translation>{1} のテクスチャー {0} の代わりに市松模様を使います。{2} の隣に置いて、インポートし直してください</translation>
    </message>
    <message>
        <source>it contains no {}</source>
        <translation>{}が含まれていません</translation>
    </message>
    <message>
        <source>a stock {} replaces {}, because of {}: {}</source>
        <translation>{2} が原因で、{1} の代わりに標準の{0}を使います: {3}</translation>
    </message>
    <message>
        <source>write a decimal with a point, not a comma</source>
        <translation>小数点にはカンマではなくピリオドを使ってください</translation>
    </message>
    <message>
        <source>{} stands alone; {}</source>
        <translation>{} が単独で書かれています。{}</translation>
    </message>
    <message>
        <source>there are more of these from here on; only the first {} are listed</source>
        <translation>この先にも同様の問題があります。最初の {} 件だけを表示します</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list; start each item with &apos;- &apos;</source>
        <translation>&apos;{}&apos; はリストである必要があります。各項目を &apos;- &apos; で始めてください</translation>
    </message>
    <message>
        <source>; the kinds are {}</source>
        <translation>。使える種類は {} です</translation>
    </message>
    <message>
        <source>no plugin offers the {} {}, so it is kept but does nothing{}</source>
        <translation>{} {} を提供するプラグインがないため、保持はされますが動作しません{}</translation>
    </message>
    <message>
        <source>this is not a Populace file; one starts with the line &apos;{}: {}&apos;</source>
        <translation>Populace のファイルではありません。先頭の行は &apos;{}: {}&apos; である必要があります</translation>
    </message>
    <message>
        <source>this file has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>このファイルの形式バージョンは {} ですが、このプログラムが読めるのは {} までです。新しい Populace を使ってください</translation>
    </message>
    <message>
        <source>&apos;{}&apos; gives the format version; write {}</source>
        <translation>&apos;{}&apos; は形式バージョンです。{} と書いてください</translation>
    </message>
    <message>
        <source>each of &apos;{}&apos; must be a group of keys that has an &apos;{}&apos;</source>
        <translation>&apos;{}&apos; の各項目は、&apos;{}&apos; を持つキーのグループである必要があります</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list; start each {} with &apos;- &apos;</source>
        <translation>&apos;{}&apos; はリストである必要があります。各{}を &apos;- &apos; で始めてください</translation>
    </message>
    <message>
        <source>this bracket is never closed; add its ] or }</source>
        <translation>この括弧は閉じられていません。] か } を追加してください</translation>
    </message>
    <message>
        <source>this quote is never closed; end the text with {}</source>
        <translation>この引用符は閉じられていません。テキストを {} で終えてください</translation>
    </message>
    <message>
        <source>a tab is used as indent; YAML needs spaces</source>
        <translation>字下げにタブが使われています。YAML には空白が必要です</translation>
    </message>
    <message>
        <source>this fence is Markdown, not YAML; remove both lines of ```</source>
        <translation>この囲みは YAML ではなく Markdown です。``` の行を両方削除してください</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} values; describe a crowd as a population</source>
        <translation>ファイルの値が上限の {} 個を超えています。群衆は集団として記述してください</translation>
    </message>
    <message>
        <source>this is a no-break or wide space; YAML needs a plain one</source>
        <translation>これはノーブレークスペースか全角スペースです。YAML には半角スペースが必要です</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit of {}</source>
        <translation>括弧の入れ子が上限の深さ {} を超えています</translation>
    </message>
    <message>
        <source>this alias is inside its own anchor, so it would never end</source>
        <translation>このエイリアスは自分のアンカーの中にあり、終わりがありません</translation>
    </message>
    <message>
        <source>aliases repeat more than the limit of {} values each, or {} in all</source>
        <translation>エイリアスが繰り返す値が上限（それぞれ {} 個、合計 {} 個）を超えています</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of {}</source>
        <translation>入れ子が上限の深さ {} を超えています</translation>
    </message>
    <message>
        <source>anchors hold more than the limit of {} values</source>
        <translation>アンカーの値が上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>a second document starts here; remove the &apos;---&apos; before it, or the indent of the first line</source>
        <translation>ここから 2 つ目のドキュメントが始まっています。前の &apos;---&apos; か、1 行目の字下げを削除してください</translation>
    </message>
    <message>
        <source>a key must be a word; write &apos;key: value&apos;</source>
        <translation>キーは語である必要があります。&apos;key: value&apos; の形で書いてください</translation>
    </message>
    <message>
        <source>{} is given twice, first on line {}; keep one</source>
        <translation>{} が 2 回書かれています（最初は {} 行目）。1 つにしてください</translation>
    </message>
    <message>
        <source>a group has more than the limit of {} keys</source>
        <translation>グループのキーが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; must name a group of keys, such as &apos;&lt;&lt;: *anchor&apos;</source>
        <translation>&apos;&lt;&lt;&apos; には、&apos;&lt;&lt;: *anchor&apos; のようにキーのグループを指定します</translation>
    </message>
    <message>
        <source>this is not valid YAML ({}); check the indent, and put any text that holds &apos;: &apos; in quotes</source>
        <translation>正しい YAML ではありません（{}）。字下げを確認し、&apos;: &apos; を含むテキストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} levels of species inheritance</source>
        <translation>{} の種族の継承が上限の {} 世代を超えています</translation>
    </message>
    <message>
        <source>the id {} is over the limit of {} bytes</source>
        <translation>ID {} が上限の {} バイトを超えています</translation>
    </message>
    <message>
        <source>the visitor {} is listed twice; give each its own id</source>
        <translation>訪問者 {} が 2 回書かれています。それぞれに別の ID を付けてください</translation>
    </message>
    <message>
        <source>the visitor {} has no keys; give it one with a time and a position</source>
        <translation>訪問者 {} にキーがありません。時刻と位置のあるキーを追加してください</translation>
    </message>
    <message>
        <source>the visitor {} has a key earlier than the one before it; put them in order of time</source>
        <translation>訪問者 {} に、前のものより早い時刻のキーがあります。時刻順に並べてください</translation>
    </message>
    <message>
        <source>nothing is published on this server yet</source>
        <translation>このサーバーにはまだ何も公開されていません</translation>
    </message>
    <message>
        <source>Visit a World</source>
        <translation>ワールドを訪問</translation>
    </message>
    <message>
        <source>Paste an invite, or give a world&apos;s folder:</source>
        <translation>招待を貼り付けるか、ワールドのフォルダーを入力してください:</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Another server&apos;s invite for publishers</source>
        <translation>別のサーバーの公開者用の招待</translation>
    </message>
    <message>
        <source>This machine, or paste a publisher&apos;s invite</source>
        <translation>このマシン、または公開者用の招待を貼り付け</translation>
    </message>
    <message>
        <source>Allow remote connections</source>
        <translation>ほかのマシンの接続を許可</translation>
    </message>
    <message>
        <source>Applies from the next publish. Each visitor still needs the invite.</source>
        <translation>次の公開から有効です。訪問者には引き続き招待が必要です。</translation>
    </message>
    <message>
        <source>Send edits live</source>
        <translation>編集をすぐに送信</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>前の版へ</translation>
    </message>
    <message>
        <source>Restore the previous revision on the server</source>
        <translation>サーバーを 1 つ前の版に戻します</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Visiting</source>
        <translation>訪問</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Simulated lag, each way</source>
        <translation>片道の遅延</translation>
    </message>
    <message>
        <source> ms lag</source>
        <translation> ms 遅延</translation>
    </message>
    <message>
        <source>Simulated packet loss, each way</source>
        <translation>片道の損失</translation>
    </message>
    <message>
        <source>% loss</source>
        <translation>% 損失</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>回線</translation>
    </message>
    <message>
        <source>Open a Player</source>
        <translation>プレイヤーを開く</translation>
    </message>
    <message>
        <source>Close All</source>
        <translation>すべて閉じる</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>追放</translation>
    </message>
    <message>
        <source>Clear Blocks</source>
        <translation>ブロック撤去</translation>
    </message>
    <message>
        <source>Remove all blocks that this visitor has built</source>
        <translation>この訪問者が作ったものをすべて取り除きます</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>実行できませんでした: %1。</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>公開中…</translation>
    </message>
    <message>
        <source>Revision %1 is running, at %2% server load.</source>
        <translation>第 %1 版が動作中です。サーバーの負荷は %2% です。</translation>
    </message>
    <message>
        <source>Publish puts this world on a server, for anyone with the invite to walk into.</source>
        <translation>「公開」でこのワールドをサーバーに置くと、招待を持つ人が誰でも入れます。</translation>
    </message>
    <message>
        <source>%2 (%1 ms)</source>
        <translation>%2 (%1 ms)</translation>
    </message>
    <message>
        <source>%1 (banned)</source>
        <translation>%1（追放中）</translation>
    </message>
    <message>
        <source>Unban</source>
        <translation>追放を解除</translation>
    </message>
    <message>
        <source>the server has exited: %1</source>
        <translation>サーバーが終了しました: %1</translation>
    </message>
    <message>
        <source>Fix Position and Facing</source>
        <translation>位置と向きを修正</translation>
    </message>
    <message>
        <source>Name and Avatar</source>
        <translation>名前とアバター</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>体(&amp;B)</translation>
    </message>
    <message>
        <source>A stock body</source>
        <translation>標準の体</translation>
    </message>
    <message>
        <source>Your own avatar</source>
        <translation>自分のアバター</translation>
    </message>
    <message>
        <source>Others see it only where the world allows that.</source>
        <translation>ワールドが許可している場合だけ、ほかの人に見えます。</translation>
    </message>
    <message>
        <source>Choose an avatar</source>
        <translation>アバターを選択</translation>
    </message>
    <message>
        <source>Figures (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;All files (*)</source>
        <translation>人物 (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>That file could not be read.</source>
        <translation>そのファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>ここにいる人</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>発言する</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>ジェスチャー</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Who is here (%1)</source>
        <translation>ここにいる人 (%1)</translation>
    </message>
    <message>
        <source>Controls and Sound</source>
        <translation>操作と音</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>マウスの感度</translation>
    </message>
    <message>
        <source>Invert looking up and down</source>
        <translation>視点の上下を反転</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを押してください…</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a direction</comment>
        <translation>後退</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>what a key does</comment>
        <translation>走る</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>拾う・置く</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>what a key does</comment>
        <translation>建てる</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>視点を切り替え</translation>
    </message>
    <message>
        <source>Round trip: %1 ms</source>
        <translation>往復時間: %1 ms</translation>
    </message>
    <message>
        <source>&amp;Visit</source>
        <translation>訪問(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Name and Avatar…</source>
        <translation>名前とアバター…</translation>
    </message>
    <message>
        <source>&amp;Controls and Sound…</source>
        <translation>操作と音…</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Vie&amp;w</source>
        <translation>表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;First Person</source>
        <translation>一人称視点</translation>
    </message>
    <message>
        <source>Spectat&amp;e</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Connecting to the server…</source>
        <translation>サーバーに接続中…</translation>
    </message>
    <message>
        <source>Nothing is published on this server yet. You will join when something is.</source>
        <translation>このサーバーにはまだ何も公開されていません。公開されると入場します。</translation>
    </message>
    <message>
        <source>Downloading the world: %1%</source>
        <translation>ワールドを取得中: %1%</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>入場中…</translation>
    </message>
    <message>
        <source>Click places a block</source>
        <translation>クリックでブロックを置く</translation>
    </message>
    <message>
        <source>Right-click removes one</source>
        <translation>右クリックで取り除く</translation>
    </message>
    <message>
        <source>Wheel changes the colour</source>
        <translation>ホイールで色を変更</translation>
    </message>
    <message>
        <source>%1 stops building</source>
        <translation>%1 で建築を終了</translation>
    </message>
    <message>
        <source>Drag orbits, right-drag pans, and the wheel zooms</source>
        <translation>ドラッグで回転、右ドラッグで平行移動、ホイールでズーム</translation>
    </message>
    <message>
        <source>Click someone, here or in the list, to see through their eyes</source>
        <translation>ここかリストで誰かをクリックすると、その視点で見られます</translation>
    </message>
    <message>
        <source>%1 goes back to your avatar</source>
        <translation>%1 で自分のアバターに戻る</translation>
    </message>
    <message>
        <source>Esc releases the mouse</source>
        <translation>Esc でマウス解放</translation>
    </message>
    <message>
        <source>Click to look around</source>
        <translation>クリックで見回す</translation>
    </message>
    <message>
        <source>%1 walks</source>
        <translation>%1 で歩く</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 で走る</translation>
    </message>
    <message>
        <source>%1 chats</source>
        <translation>%1 でチャット</translation>
    </message>
    <message>
        <source>%1 carries</source>
        <translation>%1 で運ぶ</translation>
    </message>
    <message>
        <source>%1 builds</source>
        <translation>%1 で建てる</translation>
    </message>
    <message>
        <source>This world&apos;s author does not allow building.</source>
        <translation>このワールドの作者は建築を許可していません。</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>this file is damaged; put back a copy of it, or move it away to start afresh</source>
        <translation>このファイルは壊れています。コピーを戻すか、別の場所へ移して最初からやり直してください</translation>
    </message>
    <message>
        <source>a published world cannot be inspected or rewound</source>
        <translation>公開中のワールドは調べたり巻き戻したりできません</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>cannot look up {}</source>
        <translation>{} の名前を解決できません</translation>
    </message>
    <message>
        <source>cannot listen on {1}: {0}</source>
        <translation>{1} で待ち受けできません: {0}</translation>
    </message>
    <message>
        <source>cannot open a socket: {}</source>
        <translation>ソケットを開けません: {}</translation>
    </message>
    <message>
        <source>this is not an invite: one begins with populace://</source>
        <translation>招待ではありません。招待は populace:// で始まります</translation>
    </message>
    <message>
        <source>this invite is cut short or mistyped; copy it again, whole</source>
        <translation>この招待は途切れているか、誤りがあります。全体をコピーし直してください</translation>
    </message>
    <message>
        <source>give an address as HOST:PORT, such as 127.0.0.1:7700; IPv6 is not supported</source>
        <translation>アドレスは 127.0.0.1:7700 のように HOST:PORT の形で指定してください。IPv6 は使えません</translation>
    </message>
    <message>
        <source>the connection to the server was lost</source>
        <translation>サーバーとの接続が切れました</translation>
    </message>
    <message>
        <source>the server closed the connection</source>
        <translation>サーバーが接続を切りました</translation>
    </message>
    <message>
        <source>no server answers at the invite&apos;s address; check that it is running, and that UDP reaches its port</source>
        <translation>招待のアドレスでサーバーが応答しません。起動していること、UDP がそのポートに届くことを確認してください</translation>
    </message>
    <message>
        <source>the server runs another version of Populace; use the same one</source>
        <translation>サーバーの Populace は別のバージョンです。同じバージョンを使ってください</translation>
    </message>
    <message>
        <source>the server is full; try again when someone has left</source>
        <translation>サーバーは満員です。誰かが退出してから試してください</translation>
    </message>
    <message>
        <source>the server admits no more visitors from your address</source>
        <translation>このアドレスからは、これ以上サーバーに入れません</translation>
    </message>
    <message>
        <source>this invite is for another server than the one at its address; ask for a new one</source>
        <translation>この招待は、そのアドレスにあるサーバーのものではありません。新しい招待をもらってください</translation>
    </message>
    <message>
        <source>the server does not know this invite; it is mistyped or was revoked</source>
        <translation>サーバーはこの招待を知りません。誤りがあるか、取り消されています</translation>
    </message>
    <message>
        <source>your invite has been revoked</source>
        <translation>招待が取り消されました</translation>
    </message>
    <message>
        <source>you were kicked from the server</source>
        <translation>サーバーの管理者に退出させられました</translation>
    </message>
    <message>
        <source>you are banned from this server</source>
        <translation>このサーバーから追放されています</translation>
    </message>
    <message>
        <source>you have joined this server from another window</source>
        <translation>別のウィンドウからこのサーバーに参加しました</translation>
    </message>
    <message>
        <source>a message was malformed, so the connection was closed</source>
        <translation>解釈できないメッセージがあったため、接続を閉じました</translation>
    </message>
    <message>
        <source>the connection was closed, since messages came faster than they could be handled</source>
        <translation>処理できる速さを超えてメッセージが届いたため、接続を閉じました</translation>
    </message>
    <message>
        <source>the server has stopped</source>
        <translation>サーバーが停止しました</translation>
    </message>
    <message>
        <source>the name of the invite&apos;s host cannot be looked up</source>
        <translation>招待のホスト名を解決できません</translation>
    </message>
    <message>
        <source>cannot store a file: {}</source>
        <translation>ファイルを保存できません: {}</translation>
    </message>
    <message>
        <source>a file arrived damaged; try again</source>
        <translation>ファイルが壊れた状態で届きました。もう一度試してください</translation>
    </message>
    <message>
        <source>a stored copy of one of the world&apos;s files is damaged; try again</source>
        <translation>保存されているワールドのファイルのコピーが壊れています。もう一度試してください</translation>
    </message>
    <message>
        <source>an avatar must be a figure of at most {} triangles, which takes at most {} MB stored and {} MB unpacked</source>
        <translation>アバターは三角形 {} 個以下の人物で、保存時 {} MB、展開時 {} MB 以下である必要があります</translation>
    </message>
    <message>
        <source>{} names a file outside the world&apos;s folder; import it again</source>
        <translation>{} はワールドのフォルダーの外のファイルを指しています。インポートし直してください</translation>
    </message>
    <message>
        <source>a published world has at most {} assets, and {} MB in all</source>
        <translation>公開するワールドのアセットは {} 個、合計 {} MB までです</translation>
    </message>
    <message>
        <source>the published world is damaged</source>
        <translation>公開されたワールドが壊れています</translation>
    </message>
    <message>
        <source>a file is no longer available</source>
        <translation>ファイルはもう提供されていません</translation>
    </message>
    <message>
        <source>too many requests at once; wait a moment</source>
        <translation>一度に多すぎます。少し待ってください</translation>
    </message>
    <message>
        <source>a published world is changed by publishing it</source>
        <translation>公開中のワールドは、公開し直すことで変更します</translation>
    </message>
    <message>
        <source>a name is one line of plain text, of at most {} bytes</source>
        <translation>名前は {} バイト以下の 1 行のテキストです</translation>
    </message>
    <message>
        <source>only a visitor who is in the world, and has a plain name, can change avatar</source>
        <translation>着替えられるのは、ワールド内にいて名前が有効な訪問者だけです</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow visitors&apos; own avatars, so you wear a stock body</source>
        <translation>このワールドの作者は持ち込みのアバターを許可していないため、標準の体になります</translation>
    </message>
    <message>
        <source>an avatar may take at most {} MB</source>
        <translation>アバターは {} MB までです</translation>
    </message>
    <message>
        <source>cannot use this as a data folder: {}</source>
        <translation>データフォルダーとして使えません: {}</translation>
    </message>
    <message>
        <source>another server is using this data folder; stop that one first</source>
        <translation>別のサーバーがこのデータフォルダーを使っています。先にそちらを停止してください</translation>
    </message>
    <message>
        <source>this invite is a visitor&apos;s; publishing needs a publisher&apos;s</source>
        <translation>これは訪問者用の招待です。公開には公開者用の招待が必要です</translation>
    </message>
    <message>
        <source>another publication is under way; try again after it</source>
        <translation>別の公開が進行中です。終わってから試してください</translation>
    </message>
    <message>
        <source>that needs the owner&apos;s invite, from the data folder</source>
        <translation>データフォルダーにある所有者用の招待が必要です</translation>
    </message>
    <message>
        <source>this invite is a visitor&apos;s; that needs a publisher&apos;s</source>
        <translation>これは訪問者用の招待です。公開者用の招待が必要です</translation>
    </message>
    <message>
        <source>there is no earlier revision to restore</source>
        <translation>戻せる以前の版がありません</translation>
    </message>
    <message>
        <source>nobody called {} is here</source>
        <translation>{} という人はここにいません</translation>
    </message>
    <message>
        <source>this is none of the server&apos;s invites for visitors or publishers</source>
        <translation>このサーバーの訪問者用、公開者用のどの招待でもありません</translation>
    </message>
    <message>
        <source>only the author may {}</source>
        <translation>{}ことができるのは作者だけです</translation>
    </message>
    <message>
        <source>this world is not being recorded</source>
        <translation>このワールドは記録されていません</translation>
    </message>
    <message>
        <source>rewind the world</source>
        <translation>ワールドを巻き戻す</translation>
    </message>
    <message>
        <source>pause the world, or change its speed</source>
        <translation>ワールドの一時停止や速度の変更をする</translation>
    </message>
    <message>
        <source>inspect the world</source>
        <translation>ワールドを調べる</translation>
    </message>
    <message>
        <source>change the world</source>
        <translation>ワールドを変更する</translation>
    </message>
    <message>
        <source>the world is rewound, and plays as it was recorded; resume from here first</source>
        <translation>ワールドは巻き戻されていて、記録どおりに再生されます。先に「ここから再開」を選んでください</translation>
    </message>
    <message>
        <source>this client&apos;s visitor is already in the world</source>
        <translation>このクライアントの訪問者はすでにワールドにいます</translation>
    </message>
    <message>
        <source>{} is already in the world; give the visitor another id</source>
        <translation>{} はすでにワールドにいます。訪問者に別の ID を付けてください</translation>
    </message>
    <message>
        <source>a run admits at most {} visitors</source>
        <translation>1 回の実行で入れる訪問者は {} 人までです</translation>
    </message>
    <message>
        <source>that visitor is not in the world</source>
        <translation>その訪問者はワールドにいません</translation>
    </message>
    <message>
        <source>a visitor&apos;s velocity and heading must be ordinary numbers</source>
        <translation>訪問者の速度と向きは通常の数値である必要があります</translation>
    </message>
    <message>
        <source>a gesture&apos;s length must be a number of seconds</source>
        <translation>ジェスチャーの長さは秒数である必要があります</translation>
    </message>
    <message>
        <source>say one line of plain text, of at most {} bytes</source>
        <translation>発言は {} バイト以下の 1 行のテキストにしてください</translation>
    </message>
    <message>
        <source>each gene must be from 0 to 1</source>
        <translation>各遺伝子は 0〜1 である必要があります</translation>
    </message>
    <message>
        <source>there is no inhabitant {} that is free to possess</source>
        <translation>憑依できる住人 {} はいません</translation>
    </message>
    <message>
        <source>no inhabitant is possessed</source>
        <translation>憑依している住人はいません</translation>
    </message>
    <message>
        <source>an inhabitant cannot leave its world; release it</source>
        <translation>住人はワールドを出られません。解放してください</translation>
    </message>
    <message>
        <source>only a visitor who is in the world can do that</source>
        <translation>それができるのはワールド内の訪問者だけです</translation>
    </message>
    <message>
        <source>a block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>a world holds at most {} blocks</source>
        <translation>ワールドのブロックは {} 個までです</translation>
    </message>
    <message>
        <source>a block must be over the ground</source>
        <translation>ブロックは地面の上に置く必要があります</translation>
    </message>
    <message>
        <source>something is in the way of that block</source>
        <translation>そのブロックの場所には何かがあります</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow building</source>
        <translation>このワールドの作者は建築を許可していません</translation>
    </message>
    <message>
        <source>that is out of reach</source>
        <translation>そこには手が届きません</translation>
    </message>
    <message>
        <source>you can remove only your own blocks</source>
        <translation>取り除けるのは自分のブロックだけです</translation>
    </message>
    <message>
        <source>there is a block there already</source>
        <translation>そこにはすでにブロックがあります</translation>
    </message>
    <message>
        <source>there are no such blocks</source>
        <translation>該当するブロックはありません</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow carrying</source>
        <translation>このワールドの作者は持ち運びを許可していません</translation>
    </message>
    <message>
        <source>no free item is within reach</source>
        <translation>手の届く範囲に空いているアイテムがありません</translation>
    </message>
    <message>
        <source>Custom avatars</source>
        <translation>アバター持ち込み</translation>
    </message>
    <message>
        <source>Visitors to a published world may wear characters that they have imported.</source>
        <translation>公開したワールドの訪問者が、自分でインポートしたキャラクターを使えます。</translation>
    </message>
    <message>
        <source>Carry items</source>
        <translation>アイテムを運ぶ</translation>
    </message>
    <message>
        <source>Visitors may pick up, move and put down the props that are items.</source>
        <translation>訪問者がアイテムの小道具を拾い、運び、置けます。</translation>
    </message>
    <message>
        <source>Build with blocks</source>
        <translation>ブロックで建築</translation>
    </message>
    <message>
        <source>Visitors may place solid blocks, and remove their own.</source>
        <translation>訪問者が固いブロックを置いたり、自分のものを取り除いたりできます。</translation>
    </message>
    <message>
        <source>Runs when empty</source>
        <translation>無人でも動かす</translation>
    </message>
    <message>
        <source>A published world keeps running with no visitors. Otherwise it pauses.</source>
        <translation>公開したワールドが、誰もいなくても動き続けます。オフなら一時停止します。</translation>
    </message>
    <message>
        <source>Visitor permissions</source>
        <translation>訪問者の権限</translation>
    </message>
    <message>
        <source>What visitors may do, and what a server does without them.</source>
        <translation>訪問者に許可することと、訪問者がいないときのサーバーの動作です。</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>to put a visitor out</comment>
        <translation>退出させる</translation>
    </message>
    <message>
        <source>this take&apos;s worlds and assets would unpack to {:.1f} GB, and the limit is {} GB</source>
        <translation>このテイクのワールドとアセットは展開すると {:.1f} GB になります。上限は {} GB です</translation>
    </message>
    <message>
        <source>This world has no tests beside it. Play, and then choose Take › Make a Test. A sample brings its own when you save it.</source>
        <translation>このワールドにはテストがありません。プレイしてから「テイク › テストを作成」を選んでください。サンプルは保存すると付属のテストも付いてきます。</translation>
    </message>
    <message>
        <source>The whole clip, with a loop error of %L1°</source>
        <translation>クリップ全体（ループ誤差 %L1°）</translation>
    </message>
    <message>
        <source>The world was saved, but its tests were not copied.</source>
        <translation>ワールドは保存されましたが、テストはコピーされませんでした。</translation>
    </message>
    <message>
        <source>{} takes the world past the limit of {} inhabitants; lower its count or density</source>
        <translation>{} を加えると住人数の上限 {} 体を超えます。数か密度を下げてください</translation>
    </message>
    <message>
        <source>only {} of the {} members of {} fit; give it more free ground, or fewer members</source>
        <translation>{2} のメンバー {1} 体のうち {0} 体しか入りません。空いた地面を増やすか、メンバーを減らしてください</translation>
    </message>
    <message>
        <source>Convert from Z-Up</source>
        <translation>Z 軸を上に向ける</translation>
    </message>
    <message>
        <source>Convert {} from Z-up</source>
        <translation>{} を立てる</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>The fixes made to this asset. They are applied again whenever it is reimported.</source>
        <translation>インポート後に加えた修正です。もう一度インポートしても同じ修正が加わります。</translation>
    </message>
    <message>
        <source>Z axis up</source>
        <translation>Z 軸を上に</translation>
    </message>
    <message>
        <source>Origin and facing</source>
        <translation>原点と向き</translation>
    </message>
    <message>
        <source>imported files are stored beside the world, so it must be saved first</source>
        <translation>インポートしたファイルはワールドの隣に保存されるため、先にワールドを保存してください</translation>
    </message>
    <message>
        <source>Imported %1, replacing the earlier version of %2.</source>
        <translation>%1 をインポートし、%2 の以前の版を置き換えました。</translation>
    </message>
    <message>
        <source>this is from another sweep; name another file, or remove this one</source>
        <translation>これは別のスイープのものです。別のファイルを指定するか、このファイルを削除してください</translation>
    </message>
    <message>
        <source>the world, its assets, the scenario or Populace has changed since these rows were written; name another file, or remove this one</source>
        <translation>これらの行を書いた後に、ワールド、アセット、シナリオ、または Populace が変わりました。別のファイルを指定するか、このファイルを削除してください</translation>
    </message>
    <message>
        <source>cannot write it: {}</source>
        <translation>書き込めません: {}</translation>
    </message>
    <message>
        <source>the cut of {} no longer fits, since the clip now lasts {:.2f} s; set it again</source>
        <translation>{} の切り出し範囲が合わなくなりました。クリップの長さは {:.2f} 秒です。設定し直してください</translation>
    </message>
    <message>
        <source>the foot contacts of {} were edited for its earlier version; check them</source>
        <translation>{} の足の接地は以前の版に合わせて編集されています。確認してください</translation>
    </message>
    <message>
        <source>Reimport {}</source>
        <translation>{} を再インポート</translation>
    </message>
    <message>
        <source>several entries came from a file called {}, so none is replaced; relink the right one in the editor</source>
        <translation>{} という名前のファイルに由来する項目が複数あるため、どれも置き換えません。エディターで正しい項目を再リンクしてください</translation>
    </message>
    <message>
        <source>{} came from a different file called {}, and is kept; to replace it, relink it or import with --replace</source>
        <translation>{} は {} という名前の別のファイルに由来するため残します。置き換えるには再リンクするか、--replace を付けてインポートしてください</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>元のフォルダー</translation>
    </message>
    <message>
        <source>Tells sources of one name apart: a path from the world&apos;s folder, or a fingerprint of a folder that is far from it.</source>
        <translation>同じ名前の元ファイルを区別します。ワールドのフォルダーからのパス、または離れたフォルダーのフィンガープリントです。</translation>
    </message>
    <message>
        <source>cannot make this folder: {}</source>
        <translation>このフォルダーを作成できません: {}</translation>
    </message>
    <message>
        <source>cannot write in its folder: {}</source>
        <translation>そのフォルダーに書き込めません: {}</translation>
    </message>
    <message>
        <source>this is not an ordinary file, so it cannot be written</source>
        <translation>通常のファイルではないため書き込めません</translation>
    </message>
    <message>
        <source>the output would replace this file, which is an input; choose another name</source>
        <translation>出力が入力ファイルを置き換えてしまいます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>the output would replace this file, which is of another kind; choose another name, or remove it</source>
        <translation>出力が種類の異なるこのファイルを置き換えてしまいます。別の名前を選ぶか、ファイルを削除してください</translation>
    </message>
    <message>
        <source>two outputs would go to this file; give each its own</source>
        <translation>2 つの出力先がこのファイルになっています。別々のファイルを指定してください</translation>
    </message>
    <message>
        <source>cannot write the standard output: {}</source>
        <translation>標準出力に書き込めません: {}</translation>
    </message>
    <message>
        <source>frame {} follows frame {}; those between are interpolated</source>
        <translation>フレーム {0} がフレーム {1} の次にあります。その間は補間します</translation>
    </message>
    <message>
        <source>Choose a folder that the models may take textures and other files from</source>
        <translation>モデルがテクスチャなどのファイルを読み込んでよいフォルダーを選択</translation>
    </message>
    <message>
        <source>Import with a Searc&amp;h Path…</source>
        <translation>検索パスを指定してインポート…</translation>
    </message>
    <message>
        <source>{} was not read, since it is outside the model&apos;s folder, in {}; copy it beside the model, or add its folder to the search path</source>
        <translation>{} はモデルのフォルダーの外（{}）にあるため、読み込みませんでした。モデルの隣にコピーするか、そのフォルダーを検索パスに追加してください</translation>
    </message>
    <message>
        <source>The world was saved, but these files still have the old names.</source>
        <translation>ワールドは保存されましたが、次のファイルは古い名前のままです。</translation>
    </message>
    <message>
        <source>Original name</source>
        <translation>元の名前</translation>
    </message>
    <message>
        <source>Its id before it was first renamed. Its random values and its memory go by this.</source>
        <translation>最初に名前を変更する前の名前です。ランダムな値と記憶はこの名前に基づきます。</translation>
    </message>
    <message>
        <source>The inhabitant&apos;s original id, if it has been renamed.</source>
        <translation>名前を変更した住人の、元の名前です。</translation>
    </message>
    <message>
        <source>Offer as avatar</source>
        <translation>アバターとして提供</translation>
    </message>
    <message>
        <source>Publishes it for visitors to wear, even if nothing in the world uses it.</source>
        <translation>ワールド内で使われていなくても、訪問者がアバターにできるように公開します。</translation>
    </message>
    <message>
        <source>Preparing the world…</source>
        <translation>ワールドを準備しています…</translation>
    </message>
    <message>
        <source>Mark parts of {}</source>
        <translation>{} のパーツを指定</translation>
    </message>
    <message>
        <source>A flight that rises one storey.</source>
        <translation>1 階分を上る階段です。</translation>
    </message>
    <message>
        <source>A deck on posts, to walk on and under.</source>
        <translation>上も下も歩ける、柱で支えたデッキです。</translation>
    </message>
    <message>
        <source>A footbridge, to walk over and under.</source>
        <translation>上も下も歩ける歩道橋です。</translation>
    </message>
    <message>
        <source>A house with a doorway, and stairs between its storeys.</source>
        <translation>入口と、各階をつなぐ階段のある家です。</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>歩道</translation>
    </message>
    <message>
        <source>An area that people prefer.</source>
        <translation>人々が好んで通るエリアです。</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>芝生</translation>
    </message>
    <message>
        <source>An area that people cross only to save a long way round.</source>
        <translation>大きな遠回りを避けるときだけ横切るエリアです。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>車道</translation>
    </message>
    <message>
        <source>An area that people shun.</source>
        <translation>人々が避けるエリアです。</translation>
    </message>
    <message>
        <source>People climb it one way at a time.</source>
        <translation>一度に一方向だけ上り下りします。</translation>
    </message>
    <message>
        <source>It carries people from the first click to the second.</source>
        <translation>最初にクリックした位置から次の位置へ人を運びます。</translation>
    </message>
    <message>
        <source>Its car shuttles between two floors.</source>
        <translation>かごが 2 つの階を往復します。</translation>
    </message>
    <message>
        <source>No way on from here</source>
        <translation>ここから先へは進めません</translation>
    </message>
    <message>
        <source>No way: %1</source>
        <translation>経路なし: %1</translation>
    </message>
    <message>
        <source>DXF floor plan</source>
        <translation>DXF 平面図</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Y が上</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z が上</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Centre it: it lies %L1 km out</source>
        <translation>中央に寄せる (原点から %L1 km)</translation>
    </message>
    <message>
        <source>Read like this, %1 cannot be placed. Centre it, or choose other units.</source>
        <translation>この設定では %1 を配置できません。中央に寄せるか、別の単位を選んでください。</translation>
    </message>
    <message>
        <source>Preparing the level: %p%</source>
        <translation>レベルを準備中: %p%</translation>
    </message>
    <message>
        <source>The floor that the views show and edit</source>
        <translation>ビューで表示・編集する階</translation>
    </message>
    <message>
        <source>Hide everything above a height</source>
        <translation>ある高さより上をすべて隠す</translation>
    </message>
    <message>
        <source>Cutaway height</source>
        <translation>カットアウェイの高さ</translation>
    </message>
    <message>
        <source>Floor &amp;Up</source>
        <translation>上の階へ(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Floor &amp;Down</source>
        <translation>下の階へ(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;All Floors</source>
        <translation>すべての階(&amp;A)</translation>
    </message>
    <message>
        <source>Floor at %L1 m</source>
        <translation>高さ %L1 m の階</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>すべての階</translation>
    </message>
    <message>
        <source>Mark Parts of a M&amp;odel…</source>
        <translation>モデルのパーツを指定(&amp;O)…</translation>
    </message>
    <message>
        <source>Floo&amp;rs</source>
        <translation>階(&amp;R)</translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>衝突なし</translation>
    </message>
    <message>
        <source>Not walkable</source>
        <translation>歩行不可</translation>
    </message>
    <message>
        <source>Mark Parts of a Model</source>
        <translation>モデルのパーツを指定</translation>
    </message>
    <message>
        <source>Click a part in a view, or choose some here. Then mark them.</source>
        <translation>ビューでパーツをクリックするか、ここで選んでから指定してください。</translation>
    </message>
    <message>
        <source>Find a part</source>
        <translation>パーツを検索</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Marked as</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Centre it on the ground</source>
        <translation>地面の中央に置く</translation>
    </message>
    <message>
        <source>Walls from a Floor Plan</source>
        <translation>平面図から壁を作成</translation>
    </message>
    <message>
        <source>Add Walls</source>
        <translation>壁を追加</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>設置高さ</translation>
    </message>
    <message numerus="yes">
        <source>{} wall, on {:.1f} × {:.1f} m</source>
        <comment>{} walls, on {:.1f} × {:.1f} m</comment>
        <translation>
            <numerusform>壁 {} 枚、{:.1f} × {:.1f} m</numerusform>
        </translation>
    </message>
    <message>
        <source>No walls: %1.</source>
        <translation>壁がありません: %1。</translation>
    </message>
    <message>
        <source>Draw an Area</source>
        <translation>エリアを描く</translation>
    </message>
    <message>
        <source>Paint an Area</source>
        <translation>エリアを塗る</translation>
    </message>
    <message>
        <source>&amp;Link Two Floors</source>
        <translation>2 つの階をつなぐ(&amp;L)</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner of the area  ·  Esc finishes</source>
        <translation>長方形をドラッグするか、エリアの角を順にクリック  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click the next corner  ·  Click the first again to close the area  ·  Esc cancels</source>
        <translation>次の角をクリック  ·  最初の角をもう一度クリックで閉じる  ·  Esc で中止</translation>
    </message>
    <message>
        <source>%L1 × %L2 m</source>
        <translation>%L1 × %L2 m</translation>
    </message>
    <message>
        <source>Click the floor where they get off  ·  Esc cancels</source>
        <translation>降りる位置の床をクリック  ·  Esc で中止</translation>
    </message>
    <message>
        <source>Click the floor where people get on  ·  Esc cancels</source>
        <translation>乗る位置の床をクリック  ·  Esc で中止</translation>
    </message>
    <message>
        <source>it is a binary DXF or a DWG file; save it as ASCII DXF</source>
        <translation>バイナリ DXF または DWG ファイルです。ASCII DXF として保存してください</translation>
    </message>
    <message>
        <source>it has over {} lines, or a block that contains itself; export only the walls of one floor</source>
        <translation>線が {} 本を超えているか、自身を含むブロックがあります。1 つの階の壁だけを書き出してください</translation>
    </message>
    <message>
        <source>it has no lines, polylines, arcs or circles in model space; export the floor plan as a 2D drawing in ASCII DXF</source>
        <translation>モデル空間に線、ポリライン、円弧、円がありません。平面図を ASCII DXF の 2D 図面として書き出してください</translation>
    </message>
    <message>
        <source>the file is cut short, so walls may be missing; export it again</source>
        <translation>ファイルが途中で切れているため、壁が欠けている可能性があります。書き出し直してください</translation>
    </message>
    <message>
        <source>no layer is named like walls; choose with --layers from {}</source>
        <translation>壁らしい名前のレイヤーがありません。--layers で {} から選んでください</translation>
    </message>
    <message>
        <source>it has no lines on a layer {}; choose from {}</source>
        <translation>レイヤー {} には線がありません。{} から選んでください</translation>
    </message>
    <message>
        <source>it states no units that fit its size, so it was read in {}; if that is wrong, give --units</source>
        <translation>大きさに合う単位の記載がないため、{} として読み込みました。違う場合は --units を指定してください</translation>
    </message>
    <message>
        <source>An imported terrain or level. It replaces the flat ground that it covers.</source>
        <translation>インポートした地形またはレベルです。覆う範囲の平らな地面を置き換えます。</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>中央寄せ</translation>
    </message>
    <message>
        <source>From millimetres</source>
        <translation>ミリメートルから</translation>
    </message>
    <message>
        <source>From centimetres</source>
        <translation>センチメートルから</translation>
    </message>
    <message>
        <source>From inches</source>
        <translation>インチから</translation>
    </message>
    <message>
        <source>From feet</source>
        <translation>フィートから</translation>
    </message>
    <message>
        <source>The height of the floor that it stands on. By default it stands on the ground.</source>
        <translation>立っている階の高さです。既定では地面に立ちます。</translation>
    </message>
    <message>
        <source>The height above its floor. Taller inhabitants see over the wall.</source>
        <translation>床からの高さです。これより背の高い住人は壁越しに見えます。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>House with rooms</source>
        <translation>部屋のある家</translation>
    </message>
    <message>
        <source>Part of a model</source>
        <translation>モデルのパーツ</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>所属先</translation>
    </message>
    <message>
        <source>The prop whose model it is taken from. It goes wherever that prop is.</source>
        <translation>取り出し元のモデルを持つ小道具です。その小道具と一緒に動きます。</translation>
    </message>
    <message>
        <source>The name of an object in that model.</source>
        <translation>そのモデル内のオブジェクトの名前です。</translation>
    </message>
    <message>
        <source>It blocks movement and sight. Solid water is a tank.</source>
        <translation>移動と視線をさえぎります。衝突のある水は水槽になります。</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>歩行可能</translation>
    </message>
    <message>
        <source>People may step onto it and stand on it.</source>
        <translation>上に乗って立つことができます。</translation>
    </message>
    <message>
        <source>Railings</source>
        <translation>手すり</translation>
    </message>
    <message>
        <source>It has a handrail along each side.</source>
        <translation>両側に手すりが付きます。</translation>
    </message>
    <message>
        <source>area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>The species that this cost is for, with those that extend it.</source>
        <translation>このコストを適用する種族です。派生した種族も含みます。</translation>
    </message>
    <message>
        <source>What a metre here is worth to them, in metres of bare ground.</source>
        <translation>この種族にとって、ここの 1 m が普通の地面の何 m に当たるかです。</translation>
    </message>
    <message>
        <source>Its middle. The height picks its floor.</source>
        <translation>中心です。高さで階が決まります。</translation>
    </message>
    <message>
        <source>A painted area is a disc round each of its points.</source>
        <translation>塗ったエリアは、各点を中心とする円の集まりです。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Its corners, or the centres of its discs, relative to its position and heading.</source>
        <translation>角、または円の中心です。位置と向きからの相対値です。</translation>
    </message>
    <message>
        <source>The radius of each disc.</source>
        <translation>各円の半径です。</translation>
    </message>
    <message>
        <source>What a metre here is worth, in metres of bare ground. People prefer an area below 1, and shun one above.</source>
        <translation>ここの 1 m が普通の地面の何 m に当たるかです。1 未満のエリアは好まれ、1 を超えると避けられます。</translation>
    </message>
    <message>
        <source>Costs by species</source>
        <translation>種族ごとのコスト</translation>
    </message>
    <message>
        <source>Replaces the cost for some species.</source>
        <translation>一部の種族のコストを置き換えます。</translation>
    </message>
    <message>
        <source>Colours the floor. By default visitors cannot see the area.</source>
        <translation>床に色を付けます。既定では訪問者にエリアは見えません。</translation>
    </message>
    <message>
        <source>An escalator runs one way. A ladder and a lift are taken both ways.</source>
        <translation>エスカレーターは一方向です。はしごとエレベーターは両方向に使えます。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Escalator</source>
        <translation>エスカレーター</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>エレベーター</translation>
    </message>
    <message>
        <source>Where people stand to get on. The height picks the floor.</source>
        <translation>乗るときに立つ位置です。高さで階が決まります。</translation>
    </message>
    <message>
        <source>Where they get off. The height picks the floor.</source>
        <translation>降りる位置です。高さで階が決まります。</translation>
    </message>
    <message>
        <source>By default 0.5 on a ladder, 0.65 on an escalator and 1 in a lift.</source>
        <translation>既定値は、はしごが 0.5、エスカレーターが 0.65、エレベーターが 1 です。</translation>
    </message>
    <message>
        <source>How long the lift stays at each end.</source>
        <translation>エレベーターが各端で止まる時間です。</translation>
    </message>
    <message>
        <source>set its scale to {:g}, or import it again with --units {}</source>
        <translation>スケールを {:g} にするか、--units {} を付けてインポートし直してください</translation>
    </message>
    <message>
        <source>import it again with --units {}</source>
        <translation>--units {} を付けてインポートし直してください</translation>
    </message>
    <message>
        <source>seems to be in {}, since it is {:.0f} m high, and would then be {:.1f} m; {}</source>
        <translation>は単位が {} のようです。高さが {:.0f} m あり、換算すると {:.1f} m になります。{}</translation>
    </message>
    <message>
        <source>seems to have Z up, since its floors face that way; import it again with --up z, or use Convert from Z-Up in the editor</source>
        <translation>は床の向きから見て Z が上のようです。--up z を付けてインポートし直すか、エディターで「Z 軸を上に向ける」を使ってください</translation>
    </message>
    <message>
        <source>lies {:.1f} km from its origin; import it again with --centre</source>
        <translation>は原点から {:.1f} km 離れています。--centre を付けてインポートし直してください</translation>
    </message>
    <message>
        <source>is {:.1f} km across, and the limit for a level is {:g} km; crop it, or if it is in millimetres import it again with --units mm</source>
        <translation>は幅が {:.1f} km あり、レベルの上限は {:g} km です。切り詰めるか、単位がミリメートルなら --units mm を付けてインポートし直してください</translation>
    </message>
    <message>
        <source>has no floor: no face is flat and wide enough to stand on; export it with its floors and Y up, or if the ground is to be its floor, place it as a prop that is not walkable</source>
        <translation>には床がありません。立てるほど平らで広い面がありません。床を含めて Y を上にして書き出すか、地面を床にする場合は歩行不可の小道具として配置してください</translation>
    </message>
    <message>
        <source>the model {}</source>
        <translation>モデル{}</translation>
    </message>
    <message>
        <source>no layer with lines is chosen</source>
        <translation>線のあるレイヤーが選ばれていません</translation>
    </message>
    <message>
        <source>those layers have {} lines, and the limit is {}; choose fewer layers</source>
        <translation>これらのレイヤーには線が {} 本あり、上限は {} 本です。レイヤーを減らしてください</translation>
    </message>
    <message>
        <source>in {} the plan is {:.1f} km across, and the limit is {:g} km; choose other units, or fewer layers</source>
        <translation>単位が {} だと平面図の幅は {:.1f} km で、上限は {:g} km です。別の単位を選ぶか、レイヤーを減らしてください</translation>
    </message>
    <message>
        <source>the plan lies {:.1f} km from its origin, beyond the largest ground; centre it (--centre)</source>
        <translation>平面図は原点から {:.1f} km 離れており、最大の地面の外です。中央に寄せてください (--centre)</translation>
    </message>
    <message>
        <source>in {} every line is shorter than 1 cm; choose other units</source>
        <translation>単位が {} だとすべての線が 1 cm 未満です。別の単位を選んでください</translation>
    </message>
    <message>
        <source>the gap at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m wide, which is {:.2f} m too narrow</source>
        <translation>({:.1f}, {:.1f}, {:.1f}) のすき間は幅 {:.2f} m で、{:.2f} m 狭すぎます</translation>
    </message>
    <message>
        <source>the headroom at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too low</source>
        <translation>({:.1f}, {:.1f}, {:.1f}) の天井の高さは {:.2f} m で、{:.2f} m 低すぎます</translation>
    </message>
    <message>
        <source>the step at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too high</source>
        <translation>({:.1f}, {:.1f}, {:.1f}) の段差は {:.2f} m で、{:.2f} m 高すぎます</translation>
    </message>
    <message>
        <source>the slope at ({:.1f}, {:.1f}, {:.1f}) is {:.0f}°, which is {:.0f}° too steep</source>
        <translation>({:.1f}, {:.1f}, {:.1f}) の傾斜は {:.0f}° で、{:.0f}° 急すぎます</translation>
    </message>
    <message>
        <source>paths near ({:.0f}, {:.0f}) may be missing, since the scenery there is too intricate ({}); simplify it, or mark its details as not solid</source>
        <translation>({:.0f}, {:.0f}) 付近は形が複雑すぎるため ({})、経路が欠けている可能性があります。単純化するか、細部を衝突なしに指定してください</translation>
    </message>
    <message>
        <source>has no path to ({:g}, {:g}) on its route, since {}</source>
        <translation>はルート上の ({:g}, {:g}) への経路がありません。{}</translation>
    </message>
    <message>
        <source>{} has an end where nobody can stand; move it onto a floor, clear of walls</source>
        <translation>{} の端に誰も立てません。壁から離れた床の上に移してください</translation>
    </message>
    <message>
        <source>It is on a ladder, an escalator or a lift.</source>
        <translation>はしご、エスカレーター、またはエレベーターに乗っています。</translation>
    </message>
    <message>
        <source>There is no path to {}, so it goes as near as it can.</source>
        <translation>{} への経路がないため、行けるところまで近づきます。</translation>
    </message>
    <message>
        <source>Its way to {} is by {}.</source>
        <translation>{} へは {} を使います。</translation>
    </message>
    <message>
        <source>The straight line to {} is blocked, so it goes round.</source>
        <translation>{} への直線はふさがれているため、回り道をします。</translation>
    </message>
    <message>
        <source>{} starts inside {}, and is moved to the floor at {:.1f} m; move one of them</source>
        <translation>{} は {} の中から始まるため、高さ {:.1f} m の階に移しました。どちらかを動かしてください</translation>
    </message>
    <message>
        <source>{} has nowhere to stand, and is moved to the floor at {:.1f} m; move it</source>
        <translation>{} は立つ場所がないため、高さ {:.1f} m の階に移しました。動かしてください</translation>
    </message>
    <message>
        <source>{} has no floor at {:.1f} m, and is moved to the one at {:.1f} m; set its height</source>
        <translation>{} の高さ {:.1f} m には床がないため、{:.1f} m の階に移しました。高さを設定してください</translation>
    </message>
    <message>
        <source>links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>{} is ignored, since a world&apos;s areas may have at most {} different costs; give it the same costs as another</source>
        <translation>{} は無視します。ワールドのエリアのコストは最大 {} 種類です。ほかのエリアと同じコストにしてください</translation>
    </message>
    <message>
        <source>{} is the part {} of {}, whose model has no such part; choose another</source>
        <translation>{0} は {2} のパーツ {1} ですが、モデルにそのパーツはありません。別のものを選んでください</translation>
    </message>
    <message>
        <source>the model is over the limit of {} triangles; simplify it, or split it into several files</source>
        <translation>モデルが上限の {} 三角形を超えています。単純化するか、複数のファイルに分けてください</translation>
    </message>
    <message>
        <source>The townhouse</source>
        <translation>タウンハウス</translation>
    </message>
    <message>
        <source>A house of three floors to walk into, a footbridge over the road, and a terrace with a lift.</source>
        <translation>中に入れる 3 階建ての家、車道をまたぐ歩道橋、エレベーター付きのテラス。</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>%L1 forward, %L2 back, %L3/s</source>
        <translation>順方向 %L1、逆方向 %L2、%L3/s</translation>
    </message>
    <message>
        <source>from %L1 persons/m²</source>
        <translation>%L1 人/m² 以上</translation>
    </message>
    <message>
        <source>from %L1 persons/(m·s)</source>
        <translation>%L1 人/(m·s) 以上</translation>
    </message>
    <message>
        <source>stuck %L1× or more</source>
        <translation>立ち往生 %L1 回以上</translation>
    </message>
    <message>
        <source>%1 is stuck at (%2, %3).</source>
        <translation>%1 が (%2, %3) で立ち往生しています。</translation>
    </message>
    <message>
        <source>%1 is stuck at (%2, %3), waiting for %4.</source>
        <translation>%1 が (%2, %3) で %4 を待って立ち往生しています。</translation>
    </message>
    <message>
        <source>%1 If the size is wrong, choose other units below.</source>
        <translation>%1 大きさが違う場合は、下で別の単位を選んでください。</translation>
    </message>
    <message>
        <source>Export &amp;Counts…</source>
        <translation>カウントをエクスポート…</translation>
    </message>
    <message>
        <source>Export the counts</source>
        <translation>カウントをエクスポート</translation>
    </message>
    <message>
        <source>Counting Line</source>
        <translation>カウントライン</translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How many people are on each square metre</source>
        <translation>1 平方メートルあたりの人数</translation>
    </message>
    <message>
        <source>F&amp;low</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Which way people walk, and how many</source>
        <translation>人が歩く向きと量</translation>
    </message>
    <message>
        <source>St&amp;uck</source>
        <translation>立ち往生</translation>
    </message>
    <message>
        <source>Where people got stuck in this take</source>
        <translation>このテイクで人が立ち往生した場所</translation>
    </message>
    <message>
        <source>Click where the counting line ends  ·  Esc cancels</source>
        <translation>カウントラインの終点をクリック  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Click where the counting line starts, or drag along it  ·  Esc finishes</source>
        <translation>カウントラインの始点をクリックするか、線に沿ってドラッグ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>its external references on {} were left out; if they hold walls, bind them</source>
        <translation>{} の外部参照は読み込みませんでした。壁を含む場合はバインドしてください</translation>
    </message>
    <message>
        <source>its {} entities on {} were left out; if they are walls, explode, flatten or trace them into lines</source>
        <translation>{1} の {0} 図形は読み込みませんでした。壁であれば、分解、平面化、またはトレースして線にしてください</translation>
    </message>
    <message>
        <source>The line&apos;s start point. Seen from here, forward is from right to left.</source>
        <translation>線の始点です。ここから見て右から左が順方向です。</translation>
    </message>
    <message>
        <source>The line&apos;s end point.</source>
        <translation>線の終点です。</translation>
    </message>
    <message>
        <source>It counts on the floor that is nearest to this height at its middle.</source>
        <translation>線の中央でこの高さに最も近い床で数えます。</translation>
    </message>
    <message>
        <source>counting line</source>
        <translation>カウントライン</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>カウントライン</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>時間間隔</translation>
    </message>
    <message>
        <source>The headway that a walker keeps to whoever is ahead. Haste and fear shorten it.</source>
        <translation>歩く者が前の者との間に保つ時間間隔です。急いでいるときや怖いときは短くなります。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Those who share the route spread over this width, where there is room.</source>
        <translation>同じルートを歩く者は、余裕のある所でこの幅に広がります。</translation>
    </message>
    <message>
        <source>the expectation {} does not say what is expected; use &apos;is above #&apos;, &apos;is below #&apos; or &apos;is between # and #&apos;, with the lower number first</source>
        <translation>期待 {} に期待する値がありません。&apos;is above #&apos;、&apos;is below #&apos;、または小さい数を先にして &apos;is between # and #&apos; を使ってください</translation>
    </message>
    <message>
        <source>the expectation {} needs a distance above 0</source>
        <translation>期待 {} には 0 より大きい距離が必要です</translation>
    </message>
    <message>
        <source>the world has no counting line called {}</source>
        <translation>ワールドに {} というカウントラインはありません</translation>
    </message>
    <message>
        <source>too few crossed the line to measure a flow</source>
        <translation>線を越えた人が少なすぎて、流量を測れません</translation>
    </message>
    <message>
        <source>nobody was there to be measured</source>
        <translation>測る対象が誰もいませんでした</translation>
    </message>
    <message>
        <source>the count was {:.0f}</source>
        <translation>カウントは {:.0f} でした</translation>
    </message>
    <message>
        <source>the flow was {:.2f} persons/s</source>
        <translation>流量は {:.2f} 人/s でした</translation>
    </message>
    <message>
        <source>the mean speed was {:.2f} m/s</source>
        <translation>平均速度は {:.2f} m/s でした</translation>
    </message>
    <message>
        <source>the density was {:.2f} persons/m²</source>
        <translation>密度は {:.2f} 人/m² でした</translation>
    </message>
    <message>
        <source>the model could be in two units; choose with --units {} or --units {}. {}</source>
        <translation>モデルの単位には 2 つの候補があります。--units {} または --units {} で選んでください。{}</translation>
    </message>
    <message>
        <source>Little in it has a person&apos;s size to tell its units by: it is {:.0f} m across in {}, and {:.0f} m in {}.</source>
        <translation>単位の手がかりになる人の寸法のものがほとんどありません。幅は{1}なら {0:.0f} m、{3}なら {2:.0f} m です。</translation>
    </message>
    <message>
        <source>{} got stuck</source>
        <translation>{} が立ち往生した</translation>
    </message>
    <message>
        <source>{} got stuck, waiting for {}</source>
        <translation>{} が {} を待って立ち往生した</translation>
    </message>
    <message>
        <source>{} got stuck, first at {:.1f} s near ({:.1f}, {:.1f}, {:.1f}).</source>
        <translation>{} が立ち往生しました。最初は {:.1f} s、({:.1f}, {:.1f}, {:.1f}) の付近です。</translation>
    </message>
    <message>
        <source>It goes round those who stand in its way to {}.</source>
        <translation>{} への道に立っている者を回り込んでいます。</translation>
    </message>
    <message>
        <source>right of way</source>
        <translation>優先通行</translation>
    </message>
    <message>
        <source>It is stuck, and has made no progress for {:.0f} s.</source>
        <translation>立ち往生しており、{:.0f} 秒間進んでいません。</translation>
    </message>
    <message>
        <source>It has stopped beside {}, as near to its goal as the others there allow.</source>
        <translation>{} のそばで止まりました。ほかの者がいるため、これ以上は目的地に近づけません。</translation>
    </message>
    <message>
        <source>It walks round {} and the others at its goal, to where there is room.</source>
        <translation>目的地にいる {} たちを回り込み、空いている所へ向かっています。</translation>
    </message>
    <message>
        <source>It is waiting for {}, who has the right of way.</source>
        <translation>優先権のある {} を待っています。</translation>
    </message>
    <message>
        <source>It is making way for {}.</source>
        <translation>{} に道を譲っています。</translation>
    </message>
    <message>
        <source>It is waiting for {}, and there is no way round.</source>
        <translation>{} を待っています。回り道はありません。</translation>
    </message>
    <message>
        <source>It is waiting for {}, who is in its way.</source>
        <translation>行く手をふさいでいる {} を待っています。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>妥当性の検証</translation>
    </message>
    <message>
        <source>Eighty people at each of five doors, with counting lines. Its tests compare crowds with measured ones.</source>
        <translation>5 つの扉に 80 人ずつと、カウントラインがあります。テストでは群衆を実測値と比べます。</translation>
    </message>
    <message>
        <source>this model is an animal, and clips pass only between human figures; import it, and it plays its own</source>
        <translation>このモデルは動物です。クリップを移せるのは人型どうしだけです。インポートすると自身のクリップを再生します</translation>
    </message>
    <message>
        <source>What kind of figure it is. By default that is recognised from its shape. A creature plays only its own clips.</source>
        <translation>フィギュアの種類です。既定では形から判定します。動物は自身のクリップだけを再生します。</translation>
    </message>
    <message>
        <source>the map {}</source>
        <translation>マップ {}</translation>
    </message>
    <message>
        <source>UV sets beyond the first {}</source>
        <translation>最初の {} 個を超える UV セット</translation>
    </message>
    <message>
        <source>vertex colours beyond the first set</source>
        <translation>2 セット目以降の頂点カラー</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>it moves no joint of the model</source>
        <translation>モデルのどのジョイントも動かしません</translation>
    </message>
    <message>
        <source>the model&apos;s morph targets move over {} vertices in all; export fewer of them</source>
        <translation>モデルのモーフターゲットが動かす頂点は合計 {} 個を超えています。数を減らしてエクスポートしてください</translation>
    </message>
    <message>
        <source>these features of the file were left out: {}</source>
        <translation>ファイルの次の要素を除外しました: {}</translation>
    </message>
    <message>
        <source>the model has over {} materials; join those that are alike</source>
        <translation>モデルのマテリアルが {} 個を超えています。同じものをまとめてください</translation>
    </message>
    <message>
        <source>a {} is out of range</source>
        <translation>{} の値が範囲外です</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer view</source>
        <translation>アクセサーがバッファービューの終端を越えています</translation>
    </message>
    <message>
        <source>its {} data is damaged</source>
        <translation>{} のデータが壊れています</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>it is neither JSON nor GLB</source>
        <translation>JSON でも GLB でもありません</translation>
    </message>
    <message>
        <source>the model unpacks to over {} MB; simplify it, or split it into several files</source>
        <translation>モデルは展開すると {} MB を超えます。簡略化するか、複数のファイルに分けてください</translation>
    </message>
    <message>
        <source>a buffer is shorter than its views need</source>
        <translation>バッファーがビューに必要な長さより短いです</translation>
    </message>
    <message>
        <source>the buffer {} was not found; put it beside the model</source>
        <translation>バッファー {} が見つかりません。モデルと同じ場所に置いてください</translation>
    </message>
    <message>
        <source>an embedded file is not valid Base64</source>
        <translation>埋め込みファイルが正しい Base64 ではありません</translation>
    </message>
    <message>
        <source>a {} has a value of the wrong type</source>
        <translation>{} の値の型が正しくありません</translation>
    </message>
    <message>
        <source>it names an item that its {} do not have</source>
        <translation>{} にない項目を参照しています</translation>
    </message>
    <message>
        <source>specular colours</source>
        <translation>スペキュラーカラー</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>ノードに親が 2 つあるか、自身が祖先になっています</translation>
    </message>
    <message>
        <source>a mesh has fewer values of {} than it has vertices</source>
        <translation>メッシュの {} の値が頂点の数より少ないです</translation>
    </message>
    <message>
        <source>faces that name a vertex which their mesh does not have</source>
        <translation>メッシュにない頂点を参照する面</translation>
    </message>
    <message>
        <source>a vertex names a joint that its skin does not have</source>
        <translation>頂点がスキンにないジョイントを参照しています</translation>
    </message>
    <message>
        <source>extra vertex colours ({})</source>
        <translation>追加の頂点カラー ({})</translation>
    </message>
    <message>
        <source>extra UV sets ({})</source>
        <translation>追加の UV セット ({})</translation>
    </message>
    <message>
        <source>the UVs and colours of morph targets</source>
        <translation>モーフターゲットの UV と色</translation>
    </message>
    <message>
        <source>the file requires {}, which Populace cannot read; export it without that</source>
        <translation>このファイルには Populace が読めない {} が必要です。それを使わずにエクスポートしてください</translation>
    </message>
    <message>
        <source>a skin has a joint that is not in its scene</source>
        <translation>スキンにシーン外のジョイントがあります</translation>
    </message>
    <message>
        <source>a skin has fewer bind matrices than joints</source>
        <translation>スキンのバインド行列がジョイントより少ないです</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>アニメーションの値がキーより少ないです</translation>
    </message>
    <message>
        <source>scenes other than the default one</source>
        <translation>既定以外のシーン</translation>
    </message>
    <message>
        <source>skin weights beyond the {} strongest of a vertex</source>
        <translation>頂点ごとの上位 {} 個を超えるスキンウェイト</translation>
    </message>
    <message>
        <source>it is over the limit of {0} by {0} texels; make it smaller</source>
        <translation>上限の {0} × {0} テクセルを超えています。小さくしてください</translation>
    </message>
    <message>
        <source>the largest textures were made smaller, to fit the limit of {} million texels in a model</source>
        <translation>モデルあたり {} 百万テクセルの上限に収めるため、大きいテクスチャーを縮小しました</translation>
    </message>
    <message>
        <source>Click the floor to hang a lamp above it. Lamps shine in the realistic look</source>
        <translation>床をクリックすると、その上にランプを吊るします。ランプはリアルな描画スタイルで光ります</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>of a world&apos;s pictures</comment>
        <translation>描画スタイル</translation>
    </message>
    <message>
        <source>Flat tones and outlines, or physically based shading with lamps. Importing a level chooses the realistic look, if none was chosen.</source>
        <translation>平坦な色調と輪郭線か、ランプを使う物理ベースのシェーディングかを選びます。未選択のままレベルをインポートすると、リアルになります。</translation>
    </message>
    <message>
        <source>Cartoon</source>
        <translation>カートゥーン</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>リアル</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>It gives light, in the realistic look.</source>
        <translation>リアルな描画スタイルで光を放ちます。</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>A point lamp shines all round, and a spot lamp in a cone. Lamps shine only in the realistic look.</source>
        <translation>ポイントライトは全方向を、スポットライトは円錐の中を照らします。ランプはリアルな描画スタイルでのみ光ります。</translation>
    </message>
    <message>
        <source>Point lamp</source>
        <translation>ポイントライト</translation>
    </message>
    <message>
        <source>Spot lamp</source>
        <translation>スポットライト</translation>
    </message>
    <message>
        <source>Where the light comes from.</source>
        <translation>光が出る位置。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>How far it points down: 0 is level, and 90 is straight down.</source>
        <translation>下を向く角度。0 は水平、90 は真下です。</translation>
    </message>
    <message>
        <source>The angle from the middle of its cone to the edge.</source>
        <translation>円錐の中心から縁までの角度。</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>縁のぼかし</translation>
    </message>
    <message>
        <source>The share of that angle over which the light fades out.</source>
        <translation>その角度のうち、光が徐々に消える割合。</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>光の色。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>1 is as bright as sunlight at 1 m, 4 at 2 m, and 100 at 10 m.</source>
        <translation>1 なら 1 m、4 なら 2 m、100 なら 10 m の距離で日光と同じ明るさです。</translation>
    </message>
    <message>
        <source>The distance at which its light has faded to nothing.</source>
        <translation>光が完全に消える距離。</translation>
    </message>
    <message>
        <source>Housing radius</source>
        <translation>器具の半径</translation>
    </message>
    <message>
        <source>Nothing this near to it casts a shadow, so it can sit inside a lantern.</source>
        <translation>この距離内のものは影を落とさないので、ランタンの中にも置けます。</translation>
    </message>
    <message>
        <source>The colour of the line round every silhouette, in the cartoon look.</source>
        <translation>カートゥーンの描画スタイルで、シルエットを囲む線の色。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>In the realistic look, each step of 1 doubles the brightness.</source>
        <translation>リアルな描画スタイルで、1 上げるごとに明るさが 2 倍になります。</translation>
    </message>
    <message>
        <source>Its performance</source>
        <translation>演技</translation>
    </message>
    <message>
        <source>Add a couple</source>
        <translation>ペアを追加</translation>
    </message>
    <message>
        <source>the music&apos;s file is missing</source>
        <translation>音楽のファイルがありません</translation>
    </message>
    <message>
        <source>Fit {} to its music</source>
        <translation>{} を音楽に合わせる</translation>
    </message>
    <message>
        <source>none detected</source>
        <translation>検出なし</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Clips, by skeleton and file</source>
        <translation>クリップ（スケルトンとファイル別）</translation>
    </message>
    <message>
        <source>Skeleton %L1, of %L2 joints</source>
        <translation>スケルトン %L1（関節 %L2 個）</translation>
    </message>
    <message>
        <source>Drag to orbit, and with Shift or the middle button to pan. The wheel zooms, and a double click resets the view.</source>
        <translation>ドラッグで回転、Shift または中ボタンのドラッグでパンします。ホイールでズームし、ダブルクリックでビューを戻します。</translation>
    </message>
    <message>
        <source>first %L1 frames dropped</source>
        <translation>先頭の %L1 フレームを破棄</translation>
    </message>
    <message>
        <source>foot slide %L1 cm/s as played, and %L2 in the source</source>
        <translation>足の滑り: 再生時 %L1 cm/s、ソースでは %L2</translation>
    </message>
    <message>
        <source>Drag the ends of the top lane to trim. In the lane of a foot or a hand, drag to draw a contact or move its end, and right-click to remove it.</source>
        <translation>一番上のレーンの両端をドラッグしてトリミングします。足や手のレーンでは、ドラッグで接触を描くか端を動かし、右クリックで削除します。</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>In a couple&apos;s dance, a hand&apos;s contact takes the partner&apos;s nearer hand. One of the two clips is enough.</source>
        <translation>ペアのダンスでは、手の接触は相手の近いほうの手を取ります。2 つのクリップのどちらか一方で十分です。</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>partner&apos;s right</source>
        <translation>相手の右手</translation>
    </message>
    <message>
        <source>partner&apos;s left</source>
        <translation>相手の左手</translation>
    </message>
    <message>
        <source>Captured speeds against turning</source>
        <translation>収録済みの速さと旋回</translation>
    </message>
    <message>
        <source>Green is captured, the darker the longer. Orange is what the species can do and no take has: there the nearest take is warped, or the stock motion plays.</source>
        <translation>緑は収録済みで、濃いほど長く収録されています。オレンジは種族にはできるがテイクにない動きで、最も近いテイクを変形するか、標準のモーションを再生します。</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>180°/s left</source>
        <translation>左 180°/s</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>直進</translation>
    </message>
    <message>
        <source>180°/s right</source>
        <translation>右 180°/s</translation>
    </message>
    <message>
        <source>to capture</source>
        <translation>未収録</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>収録済み</translation>
    </message>
    <message>
        <source>the stock motion</source>
        <translation>標準のモーション</translation>
    </message>
    <message>
        <source>the takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>the takes, at %L1 to %L2 m/s</source>
        <translation>テイク（%L1～%L2 m/s）</translation>
    </message>
    <message>
        <source>Walking: %1</source>
        <translation>歩行: %1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>走行: %1</translation>
    </message>
    <message>
        <source>Stopping: %1</source>
        <translation>停止: %1</translation>
    </message>
    <message>
        <source>a blend into a stride</source>
        <translation>歩行へのブレンド</translation>
    </message>
    <message>
        <source>Starting: %1</source>
        <translation>歩き出し: %1</translation>
    </message>
    <message>
        <source>Standing: %1</source>
        <translation>待機: %1</translation>
    </message>
    <message>
        <source>Turning on the spot: %1</source>
        <translation>その場での旋回: %1</translation>
    </message>
    <message>
        <source>Side-steps: %1</source>
        <translation>横歩き: %1</translation>
    </message>
    <message>
        <source>Foot slide: %L1 cm/s</source>
        <translation>足の滑り: %L1 cm/s</translation>
    </message>
    <message>
        <source>Takes (%L1): %2</source>
        <translation>テイク（%L1）: %2</translation>
    </message>
    <message>
        <source>Left out, since they hold no locomotion: %1</source>
        <translation>移動を含まないため除外: %1</translation>
    </message>
    <message>
        <source>The species whose gaits are shown</source>
        <translation>歩容を表示する種族</translation>
    </message>
    <message>
        <source>Gives the species every clip of the world in which someone walks or runs.</source>
        <translation>歩行や走行を含むワールド内のすべてのクリップを種族に割り当てます。</translation>
    </message>
    <message>
        <source>Where the species&apos; movement comes from</source>
        <translation>種族の動きの出どころ</translation>
    </message>
    <message>
        <source>There is no humanoid species yet.</source>
        <translation>ヒューマノイドの種族はまだありません。</translation>
    </message>
    <message>
        <source>Set %L1</source>
        <translation>セット %L1</translation>
    </message>
    <message>
        <source>Nobody walks, runs or idles in any clip. Import some takes, or use Assign To.</source>
        <translation>歩行、走行、待機を含むクリップがありません。テイクをインポートするか、クリップを手動で割り当ててください。</translation>
    </message>
    <message>
        <source>Not chosen: %1</source>
        <translation>選ばれなかったもの: %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Fit to Music</source>
        <translation>音楽に合わせる</translation>
    </message>
    <message>
        <source>The music has %L1 beats a minute. The clip now plays at %L2 times its speed.</source>
        <translation>音楽は毎分 %L1 拍です。クリップは %L2 倍の速さで再生されます。</translation>
    </message>
    <message>
        <source>The clip was not fitted: %1.</source>
        <translation>クリップを合わせられませんでした: %1。</translation>
    </message>
    <message>
        <source>There is no sound yet. Drop one on the window.</source>
        <translation>サウンドはまだありません。ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>A New Couple, with %1</source>
        <translation>新しいペア（相手: %1）</translation>
    </message>
    <message>
        <source>A New Couple: %1 with %2</source>
        <translation>新しいペア: %1 と %2</translation>
    </message>
    <message>
        <source>Change the hand pins of {}</source>
        <translation>{} の手のピンを変更</translation>
    </message>
    <message>
        <source>{} has no material {}</source>
        <translation>{} にマテリアル {} はありません</translation>
    </message>
    <message>
        <source>{} has no part {}</source>
        <translation>{} にパーツ {} はありません</translation>
    </message>
    <message>
        <source>{} has no morph target {}</source>
        <translation>{} にモーフターゲット {} はありません</translation>
    </message>
    <message>
        <source>{} has no joint {}</source>
        <translation>{} に関節 {} はありません</translation>
    </message>
    <message>
        <source>the clip has no steady beat; trim it to a part that has one</source>
        <translation>クリップに一定の拍がありません。拍のある部分にトリミングしてください</translation>
    </message>
    <message>
        <source>the music has no steady beat</source>
        <translation>音楽に一定の拍がありません</translation>
    </message>
    <message>
        <source>{} and {} differ in length, so they were not captured together</source>
        <translation>{} と {} は長さが違うため、同時に収録されたものではありません</translation>
    </message>
    <message>
        <source>{} and {} stand in one place, so they were not captured together, or each was moved to the origin afterwards</source>
        <translation>{} と {} は同じ場所に立っているため、同時収録ではないか、後からそれぞれ原点に移されています</translation>
    </message>
    <message>
        <source>it is too short to hold a step</source>
        <translation>一歩分に満たない長さです</translation>
    </message>
    <message>
        <source>it is not of a person who walks, runs or stands</source>
        <translation>人が歩く、走る、または立っているテイクではありません</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Speaking A</source>
        <translation>発声「あ」</translation>
    </message>
    <message>
        <source>Speaking I</source>
        <translation>発声「い」</translation>
    </message>
    <message>
        <source>Speaking U</source>
        <translation>発声「う」</translation>
    </message>
    <message>
        <source>Speaking E</source>
        <translation>発声「え」</translation>
    </message>
    <message>
        <source>Speaking O</source>
        <translation>発声「お」</translation>
    </message>
    <message>
        <source>Looking left</source>
        <translation>左を見る</translation>
    </message>
    <message>
        <source>Looking right</source>
        <translation>右を見る</translation>
    </message>
    <message>
        <source>Looking up</source>
        <translation>上を見る</translation>
    </message>
    <message>
        <source>Looking down</source>
        <translation>下を見る</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>表す内容</translation>
    </message>
    <message>
        <source>The mood, blink, vowel or glance. Its entries here replace what was found for it.</source>
        <translation>気分、まばたき、母音、視線のいずれかです。ここの項目は、自動で見つかったものを置き換えます。</translation>
    </message>
    <message>
        <source>Morph target</source>
        <translation>モーフターゲット</translation>
    </message>
    <message>
        <source>One of the model&apos;s morph targets or VRM expressions.</source>
        <translation>モデルのモーフターゲット、またはVRMの表情です。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How much of it is applied.</source>
        <translation>適用する量です。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>関節</translation>
    </message>
    <message>
        <source>The settings apply to this joint and all below it, or to a cape or skirt of this name that has no joints.</source>
        <translation>設定は、この関節とその下のすべて、または関節を持たないこの名前のマントやスカートに適用されます。</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>揺れる</translation>
    </message>
    <message>
        <source>Switch it off to keep these joints as they are animated.</source>
        <translation>オフにすると、これらの関節はアニメーションのままになります。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>剛性</translation>
    </message>
    <message>
        <source>How hard it pulls back to its pose, as in a VRM.</source>
        <translation>元のポーズに戻ろうとする強さです。VRMと同じ尺度です。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>The share of its speed that it loses in 1/60 s.</source>
        <translation>1/60秒で失う速さの割合です。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How hard it is pulled down, on the scale of the stiffness.</source>
        <translation>下に引かれる強さです。剛性と同じ尺度です。</translation>
    </message>
    <message>
        <source>Left toes</source>
        <translation>左のつま先</translation>
    </message>
    <message>
        <source>Right toes</source>
        <translation>右のつま先</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>親指</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>人差し指</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>中指</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>薬指</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>小指</translation>
    </message>
    <message>
        <source>{} {}, left</source>
        <translation>左の{} {}</translation>
    </message>
    <message>
        <source>{} {}, right</source>
        <translation>右の{} {}</translation>
    </message>
    <message>
        <source>Left collar bone</source>
        <translation>左の鎖骨</translation>
    </message>
    <message>
        <source>Right collar bone</source>
        <translation>右の鎖骨</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>左目</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>右目</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>あご</translation>
    </message>
    <message>
        <source>By default a calibration pose at the start is dropped, with any frames that ease out of it.</source>
        <translation>既定では、先頭のキャリブレーションポーズと、そこから移行するフレームを捨てます。</translation>
    </message>
    <message>
        <source>By default the inhabitant follows the clip across the floor, and each loop goes on from where the last one ended. In place removes the root motion. Kept shows it as captured, without moving the inhabitant. Applied to the inhabitant moves the inhabitant forward at the clip&apos;s average speed.</source>
        <translation>既定では、住人がクリップに従って床の上を移動し、各ループは前のループが終わった所から続きます。「その場」はルートモーションを取り除きます。「残す」は住人を動かさず、収録どおりに表示します。「住人に適用」はクリップの平均速度で住人を前進させます。</translation>
    </message>
    <message>
        <source>Followed by the inhabitant</source>
        <translation>住人が追従</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>つかむ対象</translation>
    </message>
    <message>
        <source>What the hand holds on to.</source>
        <translation>手がつかむもの。</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Its other hand</source>
        <translation>自分のもう一方の手</translation>
    </message>
    <message>
        <source>The partner&apos;s left hand</source>
        <translation>パートナーの左手</translation>
    </message>
    <message>
        <source>The partner&apos;s right hand</source>
        <translation>パートナーの右手</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>The hand that is pinned, before any mirroring.</source>
        <translation>固定する手（反転する前）。</translation>
    </message>
    <message>
        <source>When it takes hold, measured in the whole clip.</source>
        <translation>つかむ時刻。クリップ全体の中で測ります。</translation>
    </message>
    <message>
        <source>When it lets go.</source>
        <translation>手を離す時刻。</translation>
    </message>
    <message>
        <source>The place, from where the performer starts: X to its left, and Z ahead. By default it is where the hand is, on average.</source>
        <translation>演者の開始位置から見た場所。X は左、Z は前です。既定は手の平均位置です。</translation>
    </message>
    <message>
        <source>Hand pins</source>
        <translation>手のピン</translation>
    </message>
    <message>
        <source>Times for which a hand holds on to something, on a body of any size.</source>
        <translation>体の大きさによらず、手が何かをつかんでいる時間。</translation>
    </message>
    <message>
        <source>Face map</source>
        <translation>表情マップ</translation>
    </message>
    <message>
        <source>Morph targets for its moods, blinks, speech and gaze. VRM expressions and ARKit&apos;s names need none.</source>
        <translation>気分、まばたき、発声、視線に使うモーフターゲットです。VRMの表情とARKitの名前には不要です。</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>揺れもの</translation>
    </message>
    <message>
        <source>Changes to what swings. By default a VRM has its own springs, and hair, tails, capes and skirts are found by their names.</source>
        <translation>揺れるものへの変更です。既定では、VRMは自身の揺れものを使い、髪、尻尾、マント、スカートは名前で見つけます。</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>隊形</translation>
    </message>
    <message>
        <source>How the members are laid out over its width and depth.</source>
        <translation>幅と奥行きの中でのメンバーの並べ方。</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>散在</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>千鳥の列</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>くさび形</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Members face</source>
        <translation>メンバーの向き</translation>
    </message>
    <message>
        <source>Which way the members face at the start. By default a formation faces ahead, along the population&apos;s heading, and others face any way.</source>
        <translation>開始時にメンバーが向く方向。既定では、隊形は集団の向きに沿って前を向き、それ以外は任意の方向を向きます。</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>内向き</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>外向き</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these bodies, in place of the character.</source>
        <translation>各住人が、キャラクターの代わりにこの中から体を1つ引きます。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Palettes for its materials. Where two cover the same surface, the later counts.</source>
        <translation>マテリアルのパレットです。同じ面に2つが当たる場合は、後のものが優先されます。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Parts of its body that are hidden, or drawn by chance. By default all are shown, but each hand holds only one thing.</source>
        <translation>非表示にする、または確率で表示する体のパーツです。既定ではすべて表示されますが、片手に持つ物は1つだけです。</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>アクセサリー</translation>
    </message>
    <message>
        <source>Models that are attached to its joints.</source>
        <translation>関節に取り付けるモデルです。</translation>
    </message>
    <message>
        <source>A different seed draws its character, colours, parts and accessories again.</source>
        <translation>シードを変えると、キャラクター、色、パーツ、アクセサリーを引き直します。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>How often this set is drawn, against the others.</source>
        <translation>ほかのセットと比べて、このセットが選ばれる頻度。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>The raw takes of one actor or style.</source>
        <translation>一人の演者、または一つのスタイルの未加工テイク。</translation>
    </message>
    <message>
        <source>Locomotion</source>
        <translation>移動用テイク</translation>
    </message>
    <message>
        <source>Any number of raw takes. A humanoid starts, turns and stops by the frames that best match its movement.</source>
        <translation>任意の数の未加工テイク。ヒューマノイドは動きに最も合うフレームで歩き出し、曲がり、止まります。</translation>
    </message>
    <message>
        <source>Locomotion sets</source>
        <translation>移動用テイクのセット</translation>
    </message>
    <message>
        <source>Each member that has no locomotion draws one of these sets of takes.</source>
        <translation>移動用テイクのないメンバーは、これらのセットから一つを引きます。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s one clip for walking, in place of its locomotion takes.</source>
        <translation>ヒューマノイドが歩くときの単一のクリップ。移動用テイクの代わりに使われます。</translation>
    </message>
    <message>
        <source>A humanoid&apos;s one clip for running, in place of its locomotion takes.</source>
        <translation>ヒューマノイドが走るときの単一のクリップ。移動用テイクの代わりに使われます。</translation>
    </message>
    <message>
        <source>The colour of the shirt, coat, feathers or scales, of an imported body too. It overrides its genes and palettes.</source>
        <translation>シャツ、毛皮、羽、うろこの色です。インポートした体にも効きます。遺伝子やパレットより優先されます。</translation>
    </message>
    <message>
        <source>The clip that it loops. The default is the stock dance.</source>
        <translation>ループ再生するクリップ。既定は標準のダンスです。</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>パートナー</translation>
    </message>
    <message>
        <source>The inhabitant whose clip was captured together with this one. The two keep their shared space and time, at the partner&apos;s place.</source>
        <translation>このクリップと同時に収録されたクリップを演じる住人。二人はパートナーの位置で、空間と時間を共有します。</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>It keeps to the world&apos;s clock, as a chorus does, and so rejoins in step after an interruption. Otherwise it starts its clip again.</source>
        <translation>群舞のようにワールドの時計に合わせ、中断の後も揃って復帰します。オフの場合はクリップを最初からやり直します。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>How far into the clip it begins.</source>
        <translation>クリップのどこから始めるか。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast it plays the clip: 2 is twice as fast.</source>
        <translation>クリップの再生の速さ。2 で 2 倍速です。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Any name. Of the parts and accessories in one group, each inhabitant has at most one. Chances that add up to more than 1 count as weights.</source>
        <translation>任意の名前です。同じグループのパーツとアクセサリーのうち、各住人が持つのは多くても1つです。確率の合計が1を超えると、重みとして扱われます。</translation>
    </message>
    <message>
        <source>An imported body. With none, this choice is the stock body.</source>
        <translation>インポートした体です。指定しないと、この候補は標準の体になります。</translation>
    </message>
    <message>
        <source>How often it is drawn, compared with the others.</source>
        <translation>ほかの候補と比べた、選ばれる頻度です。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>One of the character&apos;s materials, or a stock body&apos;s skin, hair, top or bottom. With no material and no part, it is the main clothing or coat.</source>
        <translation>キャラクターのマテリアル、または標準の体の skin、hair、top、bottom です。マテリアルもパーツも指定しないと、主な服や毛皮になります。</translation>
    </message>
    <message>
        <source>Colours only this part of the character.</source>
        <translation>キャラクターのこのパーツだけに色を付けます。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these colours.</source>
        <translation>各住人がこの中から色を1つ引きます。</translation>
    </message>
    <message>
        <source>Blend colours</source>
        <translation>色を補間</translation>
    </message>
    <message>
        <source>Draws any colour on the gradient through the palette, so that two colours are the ends of a range.</source>
        <translation>パレットの色を結ぶグラデーションから任意の色を引きます。2色なら範囲の両端になります。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色味を掛ける</translation>
    </message>
    <message>
        <source>Multiplies the material&apos;s own colours, as suits skin. Otherwise it replaces them, and a texture keeps only its light and shade.</source>
        <translation>マテリアル本来の色に掛け合わせます。肌に向いています。オフなら色を置き換え、テクスチャは明暗だけが残ります。</translation>
    </message>
    <message>
        <source>Any name. The entries of one group draw together, so that a face and hands match.</source>
        <translation>任意の名前です。同じグループの項目は一緒に引かれるので、顔と手の色がそろいます。</translation>
    </message>
    <message>
        <source>One of the character&apos;s parts, or a stock body&apos;s hair.</source>
        <translation>キャラクターのパーツ、または標準の体の hair です。</translation>
    </message>
    <message>
        <source>The share of inhabitants who have it. 0 hides it.</source>
        <translation>これを持つ住人の割合です。0で非表示になります。</translation>
    </message>
    <message>
        <source>What it moves with: the crown of the head, a humanoid bone such as rightHand, or one of the body&apos;s own joints.</source>
        <translation>一緒に動く場所です。頭頂（crown）、rightHand などの人型のボーン、または体自身の関節を指定します。</translation>
    </message>
    <message>
        <source>From the joint: to the left, up and ahead, for a figure 1.72 m tall in a T-pose.</source>
        <translation>関節から左、上、前への距離です。身長1.72 mでTポーズの体が基準です。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>X軸、Y軸、Z軸の順に回転します。</translation>
    </message>
    <message>
        <source>Multiplies its size. It also grows and shrinks with its wearer.</source>
        <translation>大きさに掛ける倍率です。身に着ける人の大きさにも合わせて変わります。</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these colours for the model&apos;s main material.</source>
        <translation>各住人がモデルの主なマテリアルの色をこの中から1つ引きます。</translation>
    </message>
    <message>
        <source>at most {} can share one capture</source>
        <translation>一つの収録を共有できるのは {} 人までです</translation>
    </message>
    <message>
        <source>{} is not a humanoid whose routine is to perform a clip</source>
        <translation>{} は、クリップの演技を日課とするヒューマノイドではありません</translation>
    </message>
    <message>
        <source>{} performs alone, and not with {}: {}</source>
        <translation>{} は {} とではなく一人で演技します: {}</translation>
    </message>
    <message>
        <source>the take {} is left out of the locomotion: {}</source>
        <translation>テイク {} は移動用テイクから除外されます: {}</translation>
    </message>
    <message>
        <source>no take is left in the locomotion of {}, so it has the stock motion; add takes of a person who walks or runs</source>
        <translation>{} の移動用テイクが残っていないため、標準のモーションになります。人が歩くか走るテイクを追加してください</translation>
    </message>
    <message>
        <source>performers</source>
        <translation>演者</translation>
    </message>
    <message>
        <source>the film is silent: {}</source>
        <translation>映像は無音になります: {}</translation>
    </message>
    <message>
        <source>the graphics driver drew nothing; try a smaller size</source>
        <translation>グラフィックスドライバーが何も描画しませんでした。サイズを小さくしてください</translation>
    </message>
    <message>
        <source>the graphics driver draws at most {} pixels along a side</source>
        <translation>グラフィックスドライバーが描画できるのは一辺 {} ピクセルまでです</translation>
    </message>
    <message>
        <source>an MP4 file needs the program ffmpeg; install the package ffmpeg, or render PNG files</source>
        <translation>MP4 ファイルには ffmpeg が必要です。パッケージ ffmpeg をインストールするか、PNG ファイルにレンダリングしてください</translation>
    </message>
    <message>
        <source>ffmpeg failed: {}</source>
        <translation>ffmpeg が失敗しました: {}</translation>
    </message>
    <message>
        <source>there is no display to draw with; install the packages xvfb and libgl1-mesa-dri</source>
        <translation>描画に使えるディスプレイがありません。パッケージ xvfb と libgl1-mesa-dri をインストールしてください</translation>
    </message>
    <message>
        <source>there is no display to draw with, and {} did not start</source>
        <translation>描画に使えるディスプレイがなく、{} も起動しませんでした</translation>
    </message>
    <message>
        <source>Key {}</source>
        <translation>{} にキーを設定</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>a cut to {}</source>
        <translation>{} へのカット</translation>
    </message>
    <message>
        <source>a keyframe of {}</source>
        <translation>{} のキーフレーム</translation>
    </message>
    <message>
        <source>Keyed the view at %L1 s.</source>
        <translation>%L1 秒にビューのキーを設定しました。</translation>
    </message>
    <message>
        <source>Save This Viewpoint as a Camera</source>
        <translation>この視点をカメラとして保存</translation>
    </message>
    <message>
        <source>Key This View</source>
        <translation>このビューにキーを設定</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Cut to This Camera Here</source>
        <translation>ここでこのカメラにカット</translation>
    </message>
    <message>
        <source>Look Through the Camera</source>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Go to a Viewpoint</source>
        <translation>視点へ移動</translation>
    </message>
    <message>
        <source>Export the Run…</source>
        <translation>実行結果をエクスポート…</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>レンダリング…</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>実行結果のエクスポート</translation>
    </message>
    <message>
        <source>Render a film</source>
        <translation>映像のレンダリング</translation>
    </message>
    <message>
        <source>The last take, which is %L1 s long</source>
        <translation>直前のテイク(%L1 秒)</translation>
    </message>
    <message>
        <source>The last take, of %L1 s, with you in it</source>
        <translation>直前のテイク(%L1 秒、あなたを含む)</translation>
    </message>
    <message>
        <source>A new run, without you in it</source>
        <translation>新しい実行(あなたは登場しません)</translation>
    </message>
    <message>
        <source>Play the Film</source>
        <translation>動画を再生</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Universal Scene Description</source>
        <translation>USD シーン</translation>
    </message>
    <message>
        <source>MP4 film with sound</source>
        <translation>音声付き MP4 動画</translation>
    </message>
    <message>
        <source>Numbered PNG files</source>
        <translation>連番 PNG ファイル</translation>
    </message>
    <message>
        <source>The shots</source>
        <translation>ショットのリスト</translation>
    </message>
    <message>
        <source>%1, with a cutaway at %L2 m</source>
        <translation>%1（%L2 m でカットアウェイ）</translation>
    </message>
    <message>
        <source>The Scene view</source>
        <translation>シーンビュー</translation>
    </message>
    <message>
        <source>Clear background, with shadows</source>
        <translation>背景を透明にする (影は残す)</translation>
    </message>
    <message>
        <source>Depth and id passes</source>
        <translation>深度パスと ID パス</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Roughly %1.</source>
        <translation>およそ %1 です。</translation>
    </message>
    <message>
        <source>A GLB file holds 4 GB, and USD any amount.</source>
        <translation>GLB ファイルは 4 GB までですが、USD に上限はありません。</translation>
    </message>
    <message>
        <source>It must end after it begins.</source>
        <translation>終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出しています…</translation>
    </message>
    <message>
        <source>Fix This Figure</source>
        <translation>この住人の見え方を修正</translation>
    </message>
    <message>
        <source>nothing that is shown in this run has the id {}</source>
        <translation>この実行に表示されるものの中に {} という名前のものはありません</translation>
    </message>
    <message>
        <source>Where the camera is at this time.</source>
        <translation>この時刻のカメラの位置です。</translation>
    </message>
    <message>
        <source>Aim point</source>
        <translation>注視点</translation>
    </message>
    <message>
        <source>The point that it looks at.</source>
        <translation>カメラが向く点です。</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>焦点距離</translation>
    </message>
    <message>
        <source>The focal length at this time, for a zoom.</source>
        <translation>この時刻の焦点距離です。ズームに使います。</translation>
    </message>
    <message>
        <source>Where the camera is, if it has no keyframes.</source>
        <translation>キーフレームがないときのカメラの位置です。</translation>
    </message>
    <message>
        <source>The focal length, for a frame that is 36 mm wide.</source>
        <translation>幅 36 mm のフレームに対する焦点距離です。</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>縦横比</translation>
    </message>
    <message>
        <source>The width of its frame over the height.</source>
        <translation>フレームの幅を高さで割った値です。</translation>
    </message>
    <message>
        <source>It shows nothing above this height.</source>
        <translation>この高さより上は映しません。</translation>
    </message>
    <message>
        <source>Cutaway</source>
        <translation>カットアウェイ</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>Its positions and aim points are then measured from this inhabitant&apos;s feet.</source>
        <translation>位置と注視点を、この住人の足元から測ります。</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>注視する住人</translation>
    </message>
    <message>
        <source>It aims at this inhabitant, in place of its aim point.</source>
        <translation>注視点の代わりに、この住人を向きます。</translation>
    </message>
    <message>
        <source>It moves through them on a smooth path, and rests before the first and after the last.</source>
        <translation>なめらかな経路で順に通ります。最初のキーの前と最後のキーの後は静止します。</translation>
    </message>
    <message>
        <source>The camera that the film cuts to.</source>
        <translation>映像が切り替わる先のカメラです。</translation>
    </message>
    <message>
        <source>When the shot begins. It lasts until the next one.</source>
        <translation>ショットが始まる時刻です。次のショットまで続きます。</translation>
    </message>
    <message>
        <source>Whom it changes in films and exports. The simulation stays as it is.</source>
        <translation>映像とエクスポートで変更する住人です。シミュレーションは変わりません。</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Turn it off to take the fix off without deleting it.</source>
        <translation>オフにすると、削除せずに修正を外せます。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Leaves the figure out, with whatever it carries.</source>
        <translation>持っている物と一緒に、この住人を除外します。</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移動量</translation>
    </message>
    <message>
        <source>Moves its whole path.</source>
        <translation>経路全体を動かします。</translation>
    </message>
    <message>
        <source>Retime by</source>
        <translation>時間のずれ</translation>
    </message>
    <message>
        <source>It does everything this much later, or below 0 earlier.</source>
        <translation>すべての動作がこの時間だけ遅れます。負の値では早まります。</translation>
    </message>
    <message>
        <source>An imported body in place of its own.</source>
        <translation>本来の体の代わりに使う、インポートした体です。</translation>
    </message>
    <message>
        <source>Another colour for its main clothing.</source>
        <translation>主な衣服に使う別の色です。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Each number draws its palettes, parts and accessories anew.</source>
        <translation>番号ごとに、パレット、パーツ、アクセサリーを選び直します。</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>figure fix</source>
        <translation>住人の修正</translation>
    </message>
    <message>
        <source>Figure fixes</source>
        <translation>住人の修正</translation>
    </message>
    <message>
        <source>cannot use a temporary file beside it: {}</source>
        <translation>同じ場所に一時ファイルを置けません: {}</translation>
    </message>
    <message>
        <source>the fix {} did nothing, since {} was not in the run</source>
        <translation>修正 {} は効果がありませんでした。{} がこの実行にいなかったためです</translation>
    </message>
    <message>
        <source>a take has its own seed and visitors; give no others</source>
        <translation>テイクには固有のシードと訪問者があります。別のものは指定しないでください</translation>
    </message>
    <message>
        <source>from {:.2f} s on, the take plays out differently than it was recorded</source>
        <translation>{:.2f} 秒以降、テイクが記録時と異なる経過になります</translation>
    </message>
    <message>
        <source>{} holds at most {} joints times frames; export less, or as .usda</source>
        <translation>{} に入るのは関節数 × フレーム数で {} までです。量を減らすか、.usda でエクスポートしてください</translation>
    </message>
    <message>
        <source>it is over the 4 GB that a GLB file can hold; export it as .usda, which has no limit, or export less</source>
        <translation>GLB ファイルの上限 4 GB を超えています。上限のない .usda でエクスポートするか、量を減らしてください</translation>
    </message>
    <message>
        <source>USD cannot refer to a file that has @ in its name; choose another</source>
        <translation>USD は名前に @ を含むファイルを参照できません。別の名前にしてください</translation>
    </message>
    <message>
        <source>the output would replace {}, which holds other files than an export&apos;s; choose another name, or move them</source>
        <translation>出力で {} が置き換えられますが、そこにはエクスポート以外のファイルがあります。別の名前にするか、それらを移動してください</translation>
    </message>
    <message>
        <source>Twenty-five birds that circle and land, and are put up by a look or a dog.</source>
        <translation>旋回しては降り立ち、視線や犬に驚いて飛び立つ 25 羽の鳥です。</translation>
    </message>
    <message>
        <source>Commuters</source>
        <translation>通勤客</translation>
    </message>
    <message>
        <source>A brisk stream of people, mostly alone, from one click to another.</source>
        <translation>クリックした 2 点の間を足早に歩く人の流れです。多くは 1 人です。</translation>
    </message>
    <message>
        <source>Shoppers</source>
        <translation>買い物客</translation>
    </message>
    <message>
        <source>A walkway of people who stroll both ways, many with company.</source>
        <translation>両方向にぶらぶら歩く人の歩道です。連れのいる人が多めです。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族連れ</translation>
    </message>
    <message>
        <source>A walkway of parents with children, couples, and dogs with their owners.</source>
        <translation>親子、カップル、犬と飼い主が歩く歩道です。</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>観客</translation>
    </message>
    <message>
        <source>Fills the seats that you drag over, or else stands in rows.</source>
        <translation>ドラッグした範囲の座席を埋めます。座席がなければ列になって立ちます。</translation>
    </message>
    <message>
        <source>Rows of seats, for an audience.</source>
        <translation>観客のための座席の列です。</translation>
    </message>
    <message>
        <source>A seat for two.</source>
        <translation>2 人掛けの席です。</translation>
    </message>
    <message>
        <source>A counter to queue at.</source>
        <translation>列に並ぶためのカウンターです。</translation>
    </message>
    <message>
        <source>Make companions of {}</source>
        <translation>{} を連れにする</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>カフェ</translation>
    </message>
    <message>
        <source>A stall with a queue, and tables to sit at.</source>
        <translation>行列のできる屋台と、座れるテーブルです。</translation>
    </message>
    <message>
        <source>People wait in line, and are served in turn.</source>
        <translation>人々が列に並び、順番に応対されます。</translation>
    </message>
    <message>
        <source>People take any free seat in an area.</source>
        <translation>人々が範囲内の空いている席に座ります。</translation>
    </message>
    <message>
        <source>People stand in circles, and take turns to speak.</source>
        <translation>人々が輪になって立ち、交代で話します。</translation>
    </message>
    <message>
        <source>People stop to watch a performer or a shop window.</source>
        <translation>人々が立ち止まって演者やショーウィンドウを見ます。</translation>
    </message>
    <message>
        <source>People play a clip of yours, in slots that you place.</source>
        <translation>配置した持ち場で、人々が指定のクリップを再生します。</translation>
    </message>
    <message>
        <source>shows its species, %1</source>
        <translation>種族 %1 を表示中</translation>
    </message>
    <message>
        <source>was harassed</source>
        <translation>嫌がらせを受けた</translation>
    </message>
    <message>
        <source>saw it</source>
        <translation>目撃した</translation>
    </message>
    <message>
        <source>are companions</source>
        <translation>連れ同士</translation>
    </message>
    <message>
        <source>was told of it</source>
        <translation>話を聞いた</translation>
    </message>
    <message>
        <source>Make Companions</source>
        <translation>連れにする</translation>
    </message>
    <message>
        <source>Street Life</source>
        <translation>街の暮らし</translation>
    </message>
    <message>
        <source>Source and Sink</source>
        <translation>発生源と行き先</translation>
    </message>
    <message>
        <source>Select an inhabitant, to ask why it does or does not react.</source>
        <translation>住人を選択すると、反応する理由やしない理由を確認できます。</translation>
    </message>
    <message>
        <source>People on a Walkway</source>
        <translation>歩道を歩く人々</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>評判</translation>
    </message>
    <message>
        <source>Who are friends, who thinks less of a visitor, and how the gossip spread</source>
        <translation>誰と誰が連れか、誰が訪問者を悪く思っているか、うわさがどう広まったか</translation>
    </message>
    <message>
        <source>A route belongs to an inhabitant, a population or a species. Select one first  ·  Esc cancels</source>
        <translation>ルートは住人、集団、種族に属します。先に選択してください  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Click where they leave  ·  Esc cancels</source>
        <translation>立ち去る場所をクリック  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Click where people come from, or drag from there to where they leave  ·  Esc finishes</source>
        <translation>人が来る場所をクリック、またはそこから立ち去る場所までドラッグ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click the next point of the walkway  ·  Click the last again to start another  ·  Esc finishes</source>
        <translation>歩道の次の点をクリック  ·  最後の点をもう一度クリックで新しい歩道  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click where the walkway starts, or drag along it  ·  Esc finishes</source>
        <translation>歩道の始点をクリック、または歩道に沿ってドラッグ  ·  Esc で終了</translation>
    </message>
    <message>
        <source>%1  ·  Esc finishes</source>
        <translation>%1  ·  Esc で終了</translation>
    </message>
    <message>
        <source>The queue is placed. To draw another line for it, click its points  ·  Esc finishes</source>
        <translation>行列を配置しました。並び方を変えるには、通る点をクリックします  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click a stall, or where the one who is served stands  ·  Esc cancels</source>
        <translation>屋台、または応対される人が立つ場所をクリック  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Click each further slot  ·  Esc finishes</source>
        <translation>ほかの持ち場を順にクリック  ·  Esc で終了</translation>
    </message>
    <message>
        <source>Click the first slot  ·  Esc cancels</source>
        <translation>最初の持ち場をクリック  ·  Esc でキャンセル</translation>
    </message>
    <message>
        <source>Drag over the ground where people stand and talk</source>
        <translation>立ち話をする地面の上をドラッグ</translation>
    </message>
    <message>
        <source>Drag round a performer, or in front of what people look at</source>
        <translation>演者の周り、または見る物の前をドラッグ</translation>
    </message>
    <message>
        <source>Drag over the seats to fill, or over open ground for rows</source>
        <translation>埋める座席の上、または列を作る地面の上をドラッグ</translation>
    </message>
    <message>
        <source>Click the middle of the café&apos;s terrace</source>
        <translation>カフェのテラスの中心をクリック</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The hour at which a run begins: 8.5 is half past eight. With it the sun moves. Without it a run begins at noon, and the sun stands still.</source>
        <translation>実行が始まる時刻です。8.5 は 8 時半です。設定すると太陽が動きます。設定しなければ正午に始まり、太陽は動きません。</translation>
    </message>
    <message>
        <source>Day length</source>
        <translation>1 日の長さ</translation>
    </message>
    <message>
        <source>How long the clock takes for 24 hours.</source>
        <translation>時計が 24 時間進むのにかかる時間です。</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The time of day.</source>
        <translation>1 日のうちの時刻です。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Multiplies the rate or the density at that time.</source>
        <translation>その時刻の頻度または密度に掛けます。</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>What it may leave its routine or its trip for.</source>
        <translation>日課や移動を中断して行うことです。</translation>
    </message>
    <message>
        <source>The time of day, which the sun and the schedules follow.</source>
        <translation>太陽とスケジュールが従う時刻です。</translation>
    </message>
    <message>
        <source>Signs over heads</source>
        <translation>頭上のマーク</translation>
    </message>
    <message>
        <source>Shows a heart over those who are drawn to someone, and a mark over those who flee.</source>
        <translation>誰かに引かれている者の上にハートを、逃げる者の上に印を表示します。</translation>
    </message>
    <message>
        <source>Grandstand</source>
        <translation>観覧席</translation>
    </message>
    <message>
        <source>Companion of</source>
        <translation>連れの相手</translation>
    </message>
    <message>
        <source>The inhabitant that it goes everywhere with, in place of its own routine.</source>
        <translation>自分の日課の代わりに、どこへでも一緒に行く住人です。</translation>
    </message>
    <message>
        <source>On the seats</source>
        <translation>座席に</translation>
    </message>
    <message>
        <source>Replaces the routine of the species, for its members.</source>
        <translation>メンバーについて、種族の日課を置き換えます。</translation>
    </message>
    <message>
        <source>In groups</source>
        <translation>連れの割合</translation>
    </message>
    <message>
        <source>The fraction of its people who have companions.</source>
        <translation>連れのいる人の割合です。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>How often each kind of group occurs.</source>
        <translation>各種のグループが現れる頻度です。</translation>
    </message>
    <message>
        <source>Couples</source>
        <translation>カップル</translation>
    </message>
    <message>
        <source>The weight of pairs of adults.</source>
        <translation>大人 2 人組の重みです。</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>友人</translation>
    </message>
    <message>
        <source>The weight of groups of two to four adults.</source>
        <translation>大人 2～4 人のグループの重みです。</translation>
    </message>
    <message>
        <source>The weight of families. A child is a smaller member of the species.</source>
        <translation>家族の重みです。子どもは同じ種族の小さなメンバーです。</translation>
    </message>
    <message>
        <source>Dog walkers</source>
        <translation>犬の散歩</translation>
    </message>
    <message>
        <source>The weight of adults with a dog. It counts only if the dogs have a species.</source>
        <translation>犬を連れた大人の重みです。犬の種族がある場合にのみ有効です。</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>犬</translation>
    </message>
    <message>
        <source>The species of the dogs.</source>
        <translation>犬の種族です。</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>source</source>
        <translation>発生源</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>発生源</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>Sinks</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>walkway</source>
        <translation>歩道</translation>
    </message>
    <message>
        <source>Walkways</source>
        <translation>歩道</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>被害者</translation>
    </message>
    <message>
        <source>The original id of the inhabitant that it was done to, if that was another.</source>
        <translation>被害を受けたのが別の住人の場合、その元の ID です。</translation>
    </message>
    <message>
        <source>Told by</source>
        <translation>伝えた者</translation>
    </message>
    <message>
        <source>The original ids of those who passed it on, the last teller first.</source>
        <translation>伝えた者の元の ID です。最後に伝えた者が先頭です。</translation>
    </message>
    <message>
        <source>Happened at</source>
        <translation>発生時刻</translation>
    </message>
    <message>
        <source>When the deed began, if it was told of it later.</source>
        <translation>後から聞いた場合の、その行為が始まった時刻です。</translation>
    </message>
    <message>
        <source>The species of its people. They flock only if it sets a weight when calm.</source>
        <translation>人々の種族です。種族が平静時の重みを設定している場合にのみ群れます。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>How busy it is through the day. It changes evenly between these times.</source>
        <translation>1 日を通じた混み具合です。これらの時刻の間は一定の割合で変化します。</translation>
    </message>
    <message>
        <source>How long each person takes over it. From a range, each draws its own.</source>
        <translation>1 人あたりの所要時間です。範囲の場合は各自が値を引きます。</translation>
    </message>
    <message>
        <source>Arrival rate</source>
        <translation>到着頻度</translation>
    </message>
    <message>
        <source>How many come each second, on average.</source>
        <translation>1 秒あたりに来る平均の人数です。</translation>
    </message>
    <message>
        <source>The sinks that its people go to, by their weights. By default, any sink that it does not overlap. With none, they stay and follow their routine.</source>
        <translation>人々が重みに応じて向かう行き先です。既定では、重なっていないすべての行き先です。行き先がなければ留まって日課に従います。</translation>
    </message>
    <message>
        <source>Burst every</source>
        <translation>集中の間隔</translation>
    </message>
    <message>
        <source>They come only in bursts this far apart, as from a train, at the same average rate. 0 is a steady flow.</source>
        <translation>列車から降りるように、この間隔でまとまって来ます。平均の頻度は同じです。0 は一定の流れです。</translation>
    </message>
    <message>
        <source>Burst length</source>
        <translation>集中の長さ</translation>
    </message>
    <message>
        <source>How long each burst lasts.</source>
        <translation>1 回の集中が続く時間です。</translation>
    </message>
    <message>
        <source>Starts in full flow</source>
        <translation>流れのある状態で開始</translation>
    </message>
    <message>
        <source>A run begins with people already on their way to the sinks.</source>
        <translation>人々がすでに行き先へ向かっている状態で実行が始まります。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The most of its people that can be in the world at once. The default leaves ample room for its rate and their trips, or is 2,000 with no sink.</source>
        <translation>同時にワールドにいられる最大の人数です。既定値は頻度と移動に十分な余裕があり、行き先がなければ 2,000 です。</translation>
    </message>
    <message>
        <source>How often it is chosen, against a source&apos;s other sinks.</source>
        <translation>発生源のほかの行き先と比べて選ばれる頻度です。</translation>
    </message>
    <message>
        <source>The origin of its points.</source>
        <translation>各点の原点です。</translation>
    </message>
    <message>
        <source>Its centre line, relative to its position and heading. People come and go at its two ends.</source>
        <translation>位置と向きを基準にした中心線です。両端で人が出入りします。</translation>
    </message>
    <message>
        <source>People spread over this width, where there is room.</source>
        <translation>余地があれば、人々はこの幅に広がります。</translation>
    </message>
    <message>
        <source>People on it per square metre.</source>
        <translation>1 平方メートルあたりの人数です。</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Everyone walks from its first point to its last.</source>
        <translation>全員が最初の点から最後の点へ歩きます。</translation>
    </message>
    <message>
        <source>Where one person stands, relative to the activity&apos;s position and heading.</source>
        <translation>アクティビティの位置と向きを基準にした、1 人が立つ場所です。</translation>
    </message>
    <message>
        <source>The direction that it faces, relative to the activity&apos;s heading.</source>
        <translation>アクティビティの向きを基準にした、向く方向です。</translation>
    </message>
    <message>
        <source>What people do here.</source>
        <translation>人々がここで行うことです。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>座る</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>立ち話</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見物</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>The middle of its area. In a queue, where the one who is served stands.</source>
        <translation>範囲の中心です。行列では、応対される人が立つ場所です。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>窓口の数</translation>
    </message>
    <message>
        <source>How many are served at once, side by side, from the one line.</source>
        <translation>1 本の列から同時に横並びで応対される人数です。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The points that the line runs through, relative to the position and heading. Beyond them it runs straight on, and bends at walls.</source>
        <translation>位置と向きを基準にした、列が通る点です。その先はまっすぐ延び、壁で曲がります。</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>列の最大人数</translation>
    </message>
    <message>
        <source>One who finds this many waiting does not join.</source>
        <translation>この人数が待っていると、列に加わりません。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>待てる時間</translation>
    </message>
    <message>
        <source>How long one waits before giving up. The default is 300 s in a queue, and 20 s for someone to talk to.</source>
        <translation>あきらめるまで待つ時間です。既定値は行列で 300 秒、話し相手を待つ場合は 20 秒です。</translation>
    </message>
    <message>
        <source>Performer</source>
        <translation>演者</translation>
    </message>
    <message>
        <source>Those in the area stand round this inhabitant. With none they face along the heading, as at a shop window.</source>
        <translation>範囲内の人々がこの住人を囲みます。いなければ、ショーウィンドウの前のように向きの方向を見ます。</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>持ち場</translation>
    </message>
    <message>
        <source>Its places, each for one person. The default is one at its position.</source>
        <translation>1 人ずつの場所です。既定では位置に 1 つあります。</translation>
    </message>
    <message>
        <source>The clip that people loop there. With none they stand.</source>
        <translation>人々がそこで繰り返すクリップです。なければ立っています。</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>Lays out the slots, and moves those who are in them.</source>
        <translation>持ち場を配置し、そこにいる人を動かします。</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>開始する時刻</translation>
    </message>
    <message>
        <source>The time of day from which people take it up.</source>
        <translation>人々が参加し始める時刻です。</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>終了する時刻</translation>
    </message>
    <message>
        <source>The time of day at which those who have not begun give it up.</source>
        <translation>まだ始めていない人があきらめる時刻です。</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>目撃</translation>
    </message>
    <message>
        <source>The fraction of a penalty that it takes on when it sees a companion harassed. It is less for a lesser friend.</source>
        <translation>連れが嫌がらせを受けるのを見たときに引き受ける減点の割合です。親しくない相手ほど小さくなります。</translation>
    </message>
    <message>
        <source>Hearsay</source>
        <translation>伝聞</translation>
    </message>
    <message>
        <source>The fraction of a penalty that it takes on from the gossip of friends. It is less for a teller that it trusts less.</source>
        <translation>友人のうわさ話から引き受ける減点の割合です。信頼の薄い相手ほど小さくなります。</translation>
    </message>
    <message>
        <source>One of the world&apos;s activities.</source>
        <translation>ワールドのアクティビティの 1 つです。</translation>
    </message>
    <message>
        <source>Drawn once for each trip, or each free minute for one who stays. The default is 1, or 0 with a need.</source>
        <translation>移動ごとに 1 回、留まる者は空いている 1 分ごとに抽選します。既定値は 1、欲求がある場合は 0 です。</translation>
    </message>
    <message>
        <source>Need every</source>
        <translation>欲求の間隔</translation>
    </message>
    <message>
        <source>A need for it grows, and is pressing after about this long. 0 is no need.</source>
        <translation>欲求が高まり、およそこの時間で差し迫ります。0 は欲求なしです。</translation>
    </message>
    <message>
        <source>Lands for</source>
        <translation>地上にいる時間</translation>
    </message>
    <message>
        <source>How long a flier pecks about on the ground, on average, unless a feeling puts it up. With 0 it never lands.</source>
        <translation>感情で飛び立たない限り、地面をついばむ平均の時間です。0 では降りません。</translation>
    </message>
    <message>
        <source>Flies for</source>
        <translation>飛んでいる時間</translation>
    </message>
    <message>
        <source>How long a flier that lands stays in the air, on average.</source>
        <translation>降り立つ鳥が空中にいる平均の時間です。</translation>
    </message>
    <message>
        <source>Join {}</source>
        <translation>{} に参加</translation>
    </message>
    <message>
        <source>The activity to join. The step ends when it is done, and fails if the inhabitant gives it up.</source>
        <translation>参加するアクティビティです。終わるとステップも終わり、あきらめると失敗します。</translation>
    </message>
    <message>
        <source>Join an activity</source>
        <translation>アクティビティに参加</translation>
    </message>
    <message>
        <source>the world has no source or walkway called {}</source>
        <translation>ワールドに {} という発生源や歩道はありません</translation>
    </message>
    <message>
        <source>the world has no sink called {}</source>
        <translation>ワールドに {} という行き先はありません</translation>
    </message>
    <message>
        <source>the world has no activity called {}</source>
        <translation>ワールドに {} というアクティビティはありません</translation>
    </message>
    <message>
        <source>{} held its people back</source>
        <translation>{} が人を足止めしました</translation>
    </message>
    <message>
        <source>{} stopped at its limit</source>
        <translation>{} が上限で止まりました</translation>
    </message>
    <message>
        <source>{} is kept for one of the people who come and go; give the visitor another id</source>
        <translation>{} は出入りする人のために予約されています。訪問者に別の ID を付けてください</translation>
    </message>
    <message>
        <source>{} and {} are companions, and neither draws nor scares the other.</source>
        <translation>{} と {} は連れなので、互いに引き寄せることも怖がらせることもありません。</translation>
    </message>
    <message>
        <source>it needs an activity to join</source>
        <translation>参加するアクティビティが必要です</translation>
    </message>
    <message>
        <source>{} stood in the way of {}</source>
        <translation>{} が {} の邪魔をした</translation>
    </message>
    <message>
        <source>{} tailed {}</source>
        <translation>{} が {} の後をつけた</translation>
    </message>
    <message>
        <source>in an earlier run</source>
        <translation>以前の実行で</translation>
    </message>
    <message>
        <source>at {}:{:02}</source>
        <translation>{}:{:02} に</translation>
    </message>
    <message>
        <source>It saw {} that {}.</source>
        <translation>{}、{}のを見ました。</translation>
    </message>
    <message>
        <source>{} told it {} that {}.</source>
        <translation>{} から {}、{}と聞きました。</translation>
    </message>
    <message>
        <source>{} had it from {}.</source>
        <translation>{} は {} から聞きました。</translation>
    </message>
    <message>
        <source>{} saw it.</source>
        <translation>{} が目撃しました。</translation>
    </message>
    <message>
        <source>{} lists {} activities, and only the first {} count</source>
        <translation>{} には {} 個のアクティビティがありますが、有効なのは最初の {} 個だけです</translation>
    </message>
    <message>
        <source>only {} of the {} members of {} have a seat; cover more seats, or lower its count</source>
        <translation>{2} のメンバー {1} 人のうち、席があるのは {0} 人だけです。範囲の座席を増やすか、人数を減らしてください</translation>
    </message>
    <message>
        <source>companions</source>
        <translation>連れ</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>sources and sinks</source>
        <translation>発生源と行き先</translation>
    </message>
    <message>
        <source>{} goes without {}, since a group holds at most {}</source>
        <translation>グループは最大 {2} 人なので、{0} は {1} と一緒になりません</translation>
    </message>
    <message>
        <source>{} takes the world past the limit of {} inhabitants; lower its rate, its density or its limit</source>
        <translation>{} によりワールドが住人の上限 {} を超えます。頻度、密度、上限のいずれかを下げてください</translation>
    </message>
    <message>
        <source>it is shut in, inside something or off the ground</source>
        <translation>囲まれているか、何かの内部か、地面の外にある</translation>
    </message>
    <message>
        <source>nobody can come from {}, since it is inside something or off the ground; move it</source>
        <translation>{} は何かの内部か地面の外にあるため、誰も出てこられません。移動してください</translation>
    </message>
    <message>
        <source>{} has no sink, so its people stay, and it stops at {} of them; add a sink, or set its limit</source>
        <translation>{} には行き先がないため人が留まり、{} 人で止まります。行き先を追加するか、上限を設定してください</translation>
    </message>
    <message>
        <source>there is no way from {} to the sink {}, since {}</source>
        <translation>{} から行き先 {} への経路がありません。理由: {}</translation>
    </message>
    <message>
        <source>the walkway {} has no length; give it two points or more</source>
        <translation>歩道 {} に長さがありません。点を 2 つ以上指定してください</translation>
    </message>
    <message>
        <source>there is no way along the walkway {}, since {}</source>
        <translation>歩道 {} に沿った経路がありません。理由: {}</translation>
    </message>
    <message>
        <source>the queue {} blocks the door {}; draw its line elsewhere, or shorten it</source>
        <translation>行列 {} がドア {} をふさぎます。列を別の場所に描くか、短くしてください</translation>
    </message>
    <message>
        <source>the queue {} blocks the gap at ({:.1f}, {:.1f}); draw its line elsewhere, or shorten it</source>
        <translation>行列 {} が ({:.1f}, {:.1f}) のすき間をふさぎます。列を別の場所に描くか、短くしてください</translation>
    </message>
    <message>
        <source>nobody does {}; add it to the activities of a species</source>
        <translation>{} を行う者がいません。種族のアクティビティに追加してください</translation>
    </message>
    <message>
        <source>there is no seat in the area of {}; cover a bench with it, or a prop whose use is &apos;seat&apos;</source>
        <translation>{} の範囲に座席がありません。ベンチか、用途が &apos;seat&apos; の小道具を範囲に含めてください</translation>
    </message>
    <message>
        <source>there is no room in the area of {}; move it to open ground, or enlarge it</source>
        <translation>{} の範囲に余地がありません。開けた場所へ移動するか、広げてください</translation>
    </message>
    <message>
        <source>It waits beside {} at {}.</source>
        <translation>{1} で {0} のそばで待っています。</translation>
    </message>
    <message>
        <source>It is waiting at {} for someone to talk to.</source>
        <translation>{} で話し相手を待っています。</translation>
    </message>
    <message>
        <source>Its turn has come at {}, and it steps up to the counter.</source>
        <translation>{} で順番が来たので、窓口へ進みます。</translation>
    </message>
    <message>
        <source>It has waited {:.0f} s in the queue for {}, and is number {} in line.</source>
        <translation>{1} の列で {0:.0f} 秒待っていて、{2} 番目です。</translation>
    </message>
    <message>
        <source>It is being served at {}, for {:.0f} s more.</source>
        <translation>{} で応対されています。あと {:.0f} 秒です。</translation>
    </message>
    <message>
        <source>It sits at {}, for {:.0f} s more.</source>
        <translation>{} に座っています。あと {:.0f} 秒です。</translation>
    </message>
    <message>
        <source>It talks with {} at {}, for {:.0f} s more.</source>
        <translation>{1} で {0} と話しています。あと {2:.0f} 秒です。</translation>
    </message>
    <message>
        <source>It watches {}, for {:.0f} s more.</source>
        <translation>{} を見ています。あと {:.0f} 秒です。</translation>
    </message>
    <message>
        <source>It takes part in {}, for {:.0f} s more.</source>
        <translation>{} に参加しています。あと {:.0f} 秒です。</translation>
    </message>
    <message>
        <source>It gave up {}, since there was no room.</source>
        <translation>空きがなかったので、{} をあきらめました。</translation>
    </message>
    <message>
        <source>It gave up {}, since the line was too long.</source>
        <translation>列が長すぎたので、{} をあきらめました。</translation>
    </message>
    <message>
        <source>It gave up {}, since its patience ran out.</source>
        <translation>待ちきれなくなったので、{} をあきらめました。</translation>
    </message>
    <message>
        <source>It gave up {}, which has closed.</source>
        <translation>終了したので、{} をあきらめました。</translation>
    </message>
    <message>
        <source>It gave up {}, since it could not get there.</source>
        <translation>たどり着けなかったので、{} をあきらめました。</translation>
    </message>
    <message>
        <source>It has finished at {}.</source>
        <translation>{} を終えました。</translation>
    </message>
    <message>
        <source>It sits in its seat.</source>
        <translation>自分の席に座っています。</translation>
    </message>
    <message>
        <source>It will go back to its seat.</source>
        <translation>自分の席に戻ります。</translation>
    </message>
    <message>
        <source>A feeling took it away from {}, and it will go back.</source>
        <translation>感情のために {} を離れましたが、また戻ります。</translation>
    </message>
    <message>
        <source>It is on its way to {}.</source>
        <translation>{} へ向かっています。</translation>
    </message>
    <message>
        <source>It walks along {}, and leaves at its end.</source>
        <translation>{} を歩き、その端で立ち去ります。</translation>
    </message>
    <message>
        <source>It came from {}, and is bound for {}.</source>
        <translation>{} から来て、{} へ向かっています。</translation>
    </message>
    <message>
        <source>It keeps with {}.</source>
        <translation>{} と一緒にいます。</translation>
    </message>
    <message>
        <source>{} is holding its people back, since there is no room for them there; clear it, widen it, or lower its rate</source>
        <translation>{} は場所がないため人を足止めしています。場所を空けるか、広げるか、頻度を下げてください</translation>
    </message>
    <message>
        <source>{} has stopped at its limit of {:.0f} inhabitants; give them a sink that they can reach, or raise its limit</source>
        <translation>{} は上限の {:.0f} 人で止まりました。到達できる行き先を与えるか、上限を上げてください</translation>
    </message>
    <message>
        <source>The radius of the ring.</source>
        <translation>輪の半径です。</translation>
    </message>
    <message>
        <source>Dancers</source>
        <translation>踊り手の数</translation>
    </message>
    <message>
        <source>How many it has room for.</source>
        <translation>入れる人数です。</translation>
    </message>
    <message>
        <source>How fast they go round.</source>
        <translation>回る速さです。</translation>
    </message>
    <message>
        <source>Ring dance</source>
        <translation>輪踊り</translation>
    </message>
    <message>
        <source>People walk round in a ring.</source>
        <translation>人々が輪になって回ります。</translation>
    </message>
    <message>
        <source>The station</source>
        <translation>駅</translation>
    </message>
    <message>
        <source>A station forecourt in the morning. Nobody here has a mind: it is all placed in the scene.</source>
        <translation>朝の駅前広場です。誰も思考を持たず、すべてシーンに配置されています。</translation>
    </message>
    <message>
        <source>It flocks with nobody further off, however far it sees or hears.</source>
        <translation>どれほど遠くまで見聞きできても、これより遠い相手とは群れません。</translation>
    </message>
    <message>
        <source>Change the folder of {}</source>
        <translation>{} のフォルダーを変更</translation>
    </message>
    <message>
        <source>Dress {}</source>
        <translation>{} の見た目を設定</translation>
    </message>
    <message>
        <source>nothing that is selected has a position, or all of it is locked</source>
        <translation>選択したものに位置がないか、すべてロックされています</translation>
    </message>
    <message>
        <source>A house that nobody can enter.</source>
        <translation>中に入れない家です。</translation>
    </message>
    <message>
        <source>A landmark.</source>
        <translation>目印になります。</translation>
    </message>
    <message>
        <source>An arch to walk through.</source>
        <translation>くぐれるアーチです。</translation>
    </message>
    <message>
        <source>People walk round its trunk.</source>
        <translation>人々は幹をよけて歩きます。</translation>
    </message>
    <message>
        <source>A basin with a jet.</source>
        <translation>噴き出し口のある水盤です。</translation>
    </message>
    <message>
        <source>A pond, or a tank for swimmers.</source>
        <translation>池、または泳ぐ生き物の水槽です。</translation>
    </message>
    <message>
        <source>A simple shape, of any size.</source>
        <translation>好きな大きさにできる単純な形です。</translation>
    </message>
    <message>
        <source>A New Population</source>
        <translation>新しい集団</translation>
    </message>
    <message>
        <source>A New Herd</source>
        <translation>新しい群れ</translation>
    </message>
    <message>
        <source>Click the ground to place the couple</source>
        <translation>地面をクリックしてペアを配置します</translation>
    </message>
    <message>
        <source>Into the mix of bodies of:</source>
        <translation>体の候補に加える先:</translation>
    </message>
    <message>
        <source>As an accessory, to:</source>
        <translation>アクセサリーとして渡す先:</translation>
    </message>
    <message>
        <source>Their shares and accessories are in Properties, under Appearance. To vary their colours, click Add to Colours there.</source>
        <translation>割合とアクセサリーはプロパティの「見た目」にあります。色に変化をつけるには、そこで「色に追加」をクリックしてください。</translation>
    </message>
    <message>
        <source>Every Species of People</source>
        <translation>人のすべての種族</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Give To</source>
        <translation>渡す</translation>
    </message>
    <message>
        <source>Remove All Unused</source>
        <translation>未使用をすべて削除</translation>
    </message>
    <message>
        <source>What the library lists</source>
        <translation>ライブラリに表示するもの</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Gives the selected characters, models or clips to a species.</source>
        <translation>選択したキャラクター、モデル、クリップを種族に渡します。</translation>
    </message>
    <message>
        <source>Save as a prefab</source>
        <translation>プレハブとして保存</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>There is a prefab of that name. Replace it?</source>
        <translation>同じ名前のプレハブがあります。置き換えますか?</translation>
    </message>
    <message>
        <source>%1 is in the library of every world, under Prefabs.</source>
        <translation>%1 は、どのワールドのライブラリでも「プレハブ」にあります。</translation>
    </message>
    <message>
        <source>Delete this prefab for good? The copies that were placed stay.</source>
        <translation>このプレハブを完全に削除しますか? 配置済みのコピーは残ります。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>{} clip</source>
        <comment>{} clips</comment>
        <translation>
            <numerusform>クリップ {} 本</numerusform>
        </translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Street life</source>
        <translation>街の営み</translation>
    </message>
    <message>
        <source>Areas and links</source>
        <translation>エリアとリンク</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>Every imported file is in use.</source>
        <translation>インポートしたファイルはすべて使われています。</translation>
    </message>
    <message>
        <source>Nothing of this kind matches. Choose All to search the rest.</source>
        <translation>この種類には一致するものがありません。ほかも検索するには「すべて」を選んでください。</translation>
    </message>
    <message>
        <source>There are none yet. Drop files on the window to import them, or save a selection as a prefab.</source>
        <translation>まだありません。ウィンドウにファイルをドロップしてインポートするか、選択したものをプレハブとして保存してください。</translation>
    </message>
    <message>
        <source>What the outliner lists</source>
        <translation>一覧に表示するもの</translation>
    </message>
    <message>
        <source>less</source>
        <translation>簡易</translation>
    </message>
    <message>
        <source>more</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>エディター内</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
    </message>
    <message>
        <source>Click an axis to look along it.</source>
        <translation>軸をクリックすると、その方向から見ます。</translation>
    </message>
    <message>
        <source>How it feels about</source>
        <translation>感情の相手</translation>
    </message>
    <message>
        <source>It reacts to nobody just now. Choose or type a name above, to ask why not.</source>
        <translation>今は誰にも反応していません。理由を尋ねるには、上で名前を選ぶか入力してください。</translation>
    </message>
    <message>
        <source>It is not in the world at this moment. Scrub the timeline to when it was.</source>
        <translation>この時点ではワールドにいません。タイムラインをいた時点まで動かしてください。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Along X</source>
        <translation>X 方向</translation>
    </message>
    <message>
        <source>Along Z</source>
        <translation>Z 方向</translation>
    </message>
    <message>
        <source>Align to the Lowest %1</source>
        <translation>%1 の最小値にそろえる</translation>
    </message>
    <message>
        <source>Align the Middles in %1</source>
        <translation>%1 の中央にそろえる</translation>
    </message>
    <message>
        <source>Align to the Highest %1</source>
        <translation>%1 の最大値にそろえる</translation>
    </message>
    <message>
        <source>Distribute Evenly</source>
        <translation>等間隔に並べる</translation>
    </message>
    <message>
        <source>Array…</source>
        <translation>配列…</translation>
    </message>
    <message>
        <source>Drop to the Surface</source>
        <translation>表面に落とす</translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation>Ctrl+End</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>フロート</translation>
    </message>
    <message>
        <source>Imported %1. Drag from the Library to the ground, or use its Give To.</source>
        <translation>%1 をインポートしました。ライブラリから地面へドラッグするか、「渡す」を使ってください。</translation>
    </message>
    <message>
        <source>Files imported: %1 of %2.</source>
        <translation>インポートしたファイル: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>デザイン</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>the workspace</comment>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>撮影</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Put in a New &amp;Folder</source>
        <translation>新しいフォルダーに入れる</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Sa&amp;ve as a Prefab…</source>
        <translation>プレハブとして保存…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Align {}</source>
        <translation>{} を整列</translation>
    </message>
    <message>
        <source>Distribute {}</source>
        <translation>{} を等間隔に配置</translation>
    </message>
    <message>
        <source>Drop {}</source>
        <translation>{} を落とす</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2 m, and %L3 m high</source>
        <translation>選択範囲は %L1 × %L2 m、高さ %L3 m です</translation>
    </message>
    <message>
        <source>Click each point to measure from  ·  Click the last again to start anew  ·  Esc finishes</source>
        <translation>測る点を順にクリック  ·  最後の点をもう一度クリックでやり直し  ·  Esc で終了</translation>
    </message>
    <message>
        <source>rises %L1 m</source>
        <translation>高低差 %L1 m</translation>
    </message>
    <message>
        <source>%L1 m in all</source>
        <translation>合計 %L1 m</translation>
    </message>
    <message>
        <source>Its folder in the editor&apos;s outliner.</source>
        <translation>エディターの一覧でのフォルダーです。</translation>
    </message>
    <message>
        <source>It wanders.</source>
        <translation>歩き回っています。</translation>
    </message>
    <message>
        <source>It wanders, and is standing for now.</source>
        <translation>歩き回る途中で、今は立ち止まっています。</translation>
    </message>
    <message>
        <source>It follows its route.</source>
        <translation>ルートをたどっています。</translation>
    </message>
    <message>
        <source>It stands on its route.</source>
        <translation>ルート上で立ち止まっています。</translation>
    </message>
    <message>
        <source>Its routine is to perform.</source>
        <translation>日課は演技です。</translation>
    </message>
    <message>
        <source>It goes back to where it stands.</source>
        <translation>立ち位置に戻るところです。</translation>
    </message>
    <message>
        <source>Its routine is to stand.</source>
        <translation>日課は立っていることです。</translation>
    </message>
    <message>
        <source>Right-drag orbits, with Shift pans, with WASD flies  ·  Wheel zooms</source>
        <translation>右ドラッグで回転、Shift で平行移動、WASD で飛行  ·  ホイールでズーム</translation>
    </message>
    <message>
        <source>Now walking and running as captured: %1. Animate › Gaits shows the clips.</source>
        <translation>キャプチャどおりに歩き、走るようになりました: %1。クリップは「アニメーション › 歩容」で確認できます。</translation>
    </message>
    <message>
        <source>moves by its own clips</source>
        <translation>自前のクリップで動く</translation>
    </message>
    <message>
        <source>Seen: %1, to %2</source>
        <translation>目撃: %1、相手は %2</translation>
    </message>
    <message>
        <source>This one: %L1 %2</source>
        <translation>この個体: %L1 %2</translation>
    </message>
    <message>
        <source>short and tall</source>
        <translation>低い体と高い体</translation>
    </message>
    <message>
        <source>Import fixes</source>
        <translation>インポート時の修正</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>School of fish</source>
        <translation>魚の群れ</translation>
    </message>
    <message>
        <source>Twenty fish that swim by muscle, see with retinas, and flee from pike.</source>
        <translation>筋肉で泳ぎ、網膜で見て、カワカマスから逃げる20匹の魚。</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>カワカマス</translation>
    </message>
    <message>
        <source>Hunts the school of fish by sight, once it is hungry.</source>
        <translation>空腹になると、目で見て魚の群れを狩ります。</translation>
    </message>
    <message>
        <source>Its drives and intentions over the last minute</source>
        <translation>直近1分間の欲求と意図</translation>
    </message>
    <message>
        <source>wander</source>
        <comment>an intention</comment>
        <translation>徘徊</translation>
    </message>
    <message>
        <source>avoid</source>
        <comment>an intention</comment>
        <translation>回避</translation>
    </message>
    <message>
        <source>flee</source>
        <comment>an intention</comment>
        <translation>逃走</translation>
    </message>
    <message>
        <source>eat</source>
        <comment>an intention</comment>
        <translation>摂食</translation>
    </message>
    <message>
        <source>school</source>
        <comment>an intention</comment>
        <translation>群泳</translation>
    </message>
    <message>
        <source>court</source>
        <comment>an intention</comment>
        <translation>求愛</translation>
    </message>
    <message>
        <source>Press Play and select a fish, to see its retinas, its muscles and its drives. Scrub the timeline to see any moment.</source>
        <translation>プレイを押して魚を選択すると、網膜、筋肉、欲求が表示されます。タイムラインで任意の時点を見られます。</translation>
    </message>
    <message>
        <source>Drop Food</source>
        <translation>餌をまく</translation>
    </message>
    <message>
        <source>Your avatar drops food into the water near it, if visitors may feed.</source>
        <translation>訪問者の餌やりが許可されていれば、アバターが近くの水に餌をまきます。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Stop Learning</source>
        <translation>学習を停止</translation>
    </message>
    <message>
        <source>Finds the stroke and the turn that suit the body of %1.</source>
        <translation>%1 の体に合う泳ぎ方と曲がり方を見つけます。</translation>
    </message>
    <message>
        <source>Select a fish or a species that has a motor system.</source>
        <translation>運動系を持つ魚または種族を選択してください。</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>学習中…</translation>
    </message>
    <message>
        <source>Nothing was learned: %1.</source>
        <translation>学習できませんでした: %1。</translation>
    </message>
    <message>
        <source>From %L1 to %L2 body lengths a second.</source>
        <translation>毎秒 %L1 体長から %L2 体長になりました。</translation>
    </message>
    <message>
        <source>The trials of learning</source>
        <translation>学習の試行</translation>
    </message>
    <message>
        <source>Each dot is one trial swim, and the line is the best controller so far.</source>
        <translation>各点は1回の試行で、線はそれまでで最良の制御器です。</translation>
    </message>
    <message>
        <source>Rate of turn</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>Its muscles at work</source>
        <translation>動いている筋肉</translation>
    </message>
    <message>
        <source>Its masses and springs, from above and from the side. A muscle is blue while it is slack, and red and thick when it contracts.</source>
        <translation>上と横から見た質点とばね。筋肉は緩んでいると青く、収縮すると赤く太くなります。</translation>
    </message>
    <message>
        <source>What its two eyes see</source>
        <translation>両目に映るもの</translation>
    </message>
    <message>
        <source>A yellow ring marks its target, and a white line whatever else has a colour that it looks for.</source>
        <translation>黄色の輪は目標を、白い線は探している色を持つその他のものを示します。</translation>
    </message>
    <message>
        <source>Left eye, %1°</source>
        <translation>左目、%1°</translation>
    </message>
    <message>
        <source>Right eye, %1°</source>
        <translation>右目、%1°</translation>
    </message>
    <message>
        <source>Drop food</source>
        <translation>餌をまく</translation>
    </message>
    <message>
        <source>%1 drops food</source>
        <translation>%1 で餌をまく</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>a panel</comment>
        <translation>魚</translation>
    </message>
    <message>
        <source>no species or inhabitant called {} has a motor system</source>
        <translation>運動系を持つ {} という種族や住人はありません</translation>
    </message>
    <message>
        <source>nothing in this world has a motor system; give a swimming species &apos;motor: {kind: muscles}&apos;</source>
        <translation>このワールドには運動系を持つものがありません。泳ぐ種族に &apos;motor: {kind: muscles}&apos; を設定してください</translation>
    </message>
    <message>
        <source>the motor system of {} does not learn</source>
        <translation>{} の運動系は学習しません</translation>
    </message>
    <message>
        <source>Motor system</source>
        <translation>運動系</translation>
    </message>
    <message>
        <source>Moves a swimmer by simulated muscles, in place of its limits on acceleration and turning.</source>
        <translation>加速と旋回の制限の代わりに、筋肉のシミュレーションで泳ぐ住人を動かします。</translation>
    </message>
    <message>
        <source>Eyes</source>
        <comment>that see</comment>
        <translation>目</translation>
    </message>
    <message>
        <source>Sees by casting rays, in place of its view cone. The distance of its vision still applies.</source>
        <translation>視野の円錐の代わりに、レイを飛ばして見ます。視覚の距離は引き続き適用されます。</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>欲求</translation>
    </message>
    <message>
        <source>Needs that choose what a swimmer does, in place of its routine.</source>
        <translation>日課の代わりに、泳ぐ住人の行動を決める欲求。</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>魚に餌をやる</translation>
    </message>
    <message>
        <source>Visitors may drop food into water that is near them.</source>
        <translation>訪問者は近くの水に餌をまけます。</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>For retinas, a colour fades to about a third over this distance.</source>
        <translation>網膜にとって、色はこの距離で約3分の1に薄れます。</translation>
    </message>
    <message>
        <source>Teach {} to swim</source>
        <translation>{} に泳ぎを教える</translation>
    </message>
    <message>
        <source>It drops food into the water near it at this time.</source>
        <translation>この時刻に近くの水へ餌をまきます。</translation>
    </message>
    <message>
        <source>there is no intention {}; use {}</source>
        <translation>{} という意図はありません。{} を使ってください</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, and its eyes reach {:g} m.</source>
        <translation>{} は {:.1f} m 先にあり、目が届くのは {:g} m です。</translation>
    </message>
    <message>
        <source>It goes after what its eyes hold.</source>
        <translation>目が捉えているものを追いかけています。</translation>
    </message>
    <message>
        <source>But its feeling toward {} overrules its drives.</source>
        <translation>ただし、{} への感情が欲求より優先されます。</translation>
    </message>
    <message>
        <source>Its eyes picked them out a moment ago.</source>
        <translation>少し前に目が相手を捉えました。</translation>
    </message>
    <message>
        <source>has a motor system or drives, which only a swimmer can use; set its body&apos;s travel to swim</source>
        <translation>は運動系または欲求を持ちますが、使えるのは泳ぐ住人だけです。体の移動方法を泳ぎにしてください</translation>
    </message>
    <message>
        <source>has not learned to swim, and has only a random stroke; press Learn in the Fish panel, or run &apos;populace learn&apos;</source>
        <translation>は泳ぎを学習しておらず、ランダムな動きしかできません。魚パネルの学習を押すか、&apos;populace learn&apos; を実行してください</translation>
    </message>
    <message>
        <source>starts out of the water, where its muscles cannot move it; put water there, or change its lowest and highest</source>
        <translation>は水の外から始まるため、筋肉では動けません。そこに水を置くか、最低と最高の高さを変えてください</translation>
    </message>
    <message>
        <source>food</source>
        <translation>餌</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow feeding</source>
        <translation>このワールドの作者は餌やりを許可していません</translation>
    </message>
    <message>
        <source>no water is within {:g} m; go nearer to it</source>
        <translation>{:g} m 以内に水がありません。もっと近づいてください</translation>
    </message>
    <message>
        <source>there is enough food in the water; wait until some is eaten</source>
        <translation>水中には十分な餌があります。食べられるまで待ってください</translation>
    </message>
    <message>
        <source>the eyes of {} have not picked {} out</source>
        <translation>{} の目は {} を捉えていません</translation>
    </message>
    <message>
        <source>eyes and drives</source>
        <translation>目と欲求</translation>
    </message>
    <message>
        <source>muscles</source>
        <translation>筋肉</translation>
    </message>
    <message>
        <source>feeding</source>
        <translation>摂食</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>恐怖</translation>
    </message>
    <message>
        <source>Urge to mate</source>
        <translation>繁殖欲</translation>
    </message>
    <message>
        <source>Eats</source>
        <translation>捕食対象</translation>
    </message>
    <message>
        <source>The species that it hunts when it is hungry.</source>
        <translation>空腹のときに狩る種族。</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>天敵</translation>
    </message>
    <message>
        <source>The species that it flees from.</source>
        <translation>逃げる相手の種族。</translation>
    </message>
    <message>
        <source>Takes food</source>
        <translation>餌を食べる</translation>
    </message>
    <message>
        <source>It eats the food that visitors drop.</source>
        <translation>訪問者がまく餌を食べます。</translation>
    </message>
    <message>
        <source>Hunger at first</source>
        <translation>最初の空腹度</translation>
    </message>
    <message>
        <source>It looks for something to eat from 0.5 on.</source>
        <translation>0.5 以上で食べ物を探します。</translation>
    </message>
    <message>
        <source>Digestion</source>
        <translation>消化</translation>
    </message>
    <message>
        <source>How long its hunger takes to go from 0 to 1.</source>
        <translation>空腹度が 0 から 1 になるまでの時間。</translation>
    </message>
    <message>
        <source>Mates every</source>
        <translation>繁殖の間隔</translation>
    </message>
    <message>
        <source>How long its urge to mate takes to build up when it is fed. With 0 it never courts.</source>
        <translation>満腹のときに繁殖欲が高まるまでの時間。0 では求愛しません。</translation>
    </message>
    <message>
        <source>Wariness</source>
        <translation>警戒距離</translation>
    </message>
    <message>
        <source>It flees from a predator that it sees this near.</source>
        <translation>この距離に捕食者が見えると逃げます。</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>群れで泳ぐ</translation>
    </message>
    <message>
        <source>It swims with its own kind when nothing is more pressing.</source>
        <translation>ほかに急ぐことがなければ、仲間と一緒に泳ぎます。</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>隠れる</translation>
    </message>
    <message>
        <source>It flees to something large of its own colour, and keeps still there. It needs retinas to find that.</source>
        <translation>自分と同じ色の大きなものへ逃げ、そこでじっとします。それを見つけるには網膜が必要です。</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>How long it keeps an intention at least, unless it must avoid or flee.</source>
        <translation>回避や逃走が必要な場合を除き、意図を保つ最短の時間。</translation>
    </message>
    <message>
        <source>It flees: its fear is {:.2f}, from a predator seen {:.1f} s ago, and it calms below {:g}.</source>
        <translation>逃げています。恐怖は {:.2f} で、{:.1f} 秒前に見た捕食者が原因です。{:g} を下回ると落ち着きます。</translation>
    </message>
    <message>
        <source>It wants to eat: its hunger is {:.2f}, and it saw something to eat {:.1f} s ago.</source>
        <translation>食べようとしています。空腹度は {:.2f} で、{:.1f} 秒前に食べ物を見ました。</translation>
    </message>
    <message>
        <source>It courts: its urge to mate is {:.2f}, and a mate has answered for {:.1f} s.</source>
        <translation>求愛しています。繁殖欲は {:.2f} で、相手は {:.1f} 秒間応えています。</translation>
    </message>
    <message>
        <source>It schools, since it sees its own kind and nothing is more pressing.</source>
        <translation>仲間が見え、ほかに急ぐこともないので、群れで泳いでいます。</translation>
    </message>
    <message>
        <source>It wanders, since nothing is more pressing.</source>
        <translation>ほかに急ぐことがないので、泳ぎ回っています。</translation>
    </message>
    <message>
        <source>For the moment it avoids something in its way.</source>
        <translation>今は進路上のものを避けています。</translation>
    </message>
    <message>
        <source>It keeps to that for {:.1f} s more.</source>
        <translation>あと {:.1f} 秒はそれを続けます。</translation>
    </message>
    <message>
        <source>It has given up a chase, and rests for {:.1f} s more.</source>
        <translation>追跡をあきらめ、あと {:.1f} 秒休みます。</translation>
    </message>
    <message>
        <source>Its hunger is {:.2f}, but it sees nothing to eat.</source>
        <translation>空腹度は {:.2f} ですが、食べ物が見えません。</translation>
    </message>
    <message>
        <source>Its hunger is {:.2f}, its fear {:.2f} and its urge to mate {:.2f}; each counts from {:g}.</source>
        <translation>空腹度は {:.2f}、恐怖は {:.2f}、繁殖欲は {:.2f} で、いずれも {:g} から働きます。</translation>
    </message>
    <message>
        <source>Receptors</source>
        <translation>受容体</translation>
    </message>
    <message>
        <source>How many there are across each retina. An even number is raised by one.</source>
        <translation>各網膜の一辺に並ぶ数。偶数は1つ増やされます。</translation>
    </message>
    <message>
        <source>Half-field</source>
        <translation>半視野</translation>
    </message>
    <message>
        <source>How far each retina reaches from its eye&apos;s axis.</source>
        <translation>各網膜が目の軸からどこまで届くか。</translation>
    </message>
    <message>
        <source>Splay</source>
        <translation>開き</translation>
    </message>
    <message>
        <source>How far to its own side each eye points at rest. 0 is straight ahead.</source>
        <translation>静止時に各目が外側を向く角度。0 は正面です。</translation>
    </message>
    <message>
        <source>Colour tolerance</source>
        <translation>色の許容差</translation>
    </message>
    <message>
        <source>How far a colour may be from one that it looks for. Black and white are 1 apart.</source>
        <translation>探している色からどれだけ違ってよいか。黒と白の差が 1 です。</translation>
    </message>
    <message>
        <source>Least contrast</source>
        <translation>最小コントラスト</translation>
    </message>
    <message>
        <source>How far an inhabitant&apos;s colour must be from its background, to be seen.</source>
        <translation>住人が見えるために必要な、背景との色の差。</translation>
    </message>
    <message>
        <source>The colours of a thing that it goes after, if it has no drives.</source>
        <translation>欲求がない場合に追いかけるものの色。</translation>
    </message>
    <message>
        <source>Target size</source>
        <translation>目標の大きさ</translation>
    </message>
    <message>
        <source>How large that thing is. A patch five times as wide is background.</source>
        <translation>そのものの大きさ。幅が5倍の領域は背景とみなされます。</translation>
    </message>
    <message>
        <source>predators</source>
        <translation>捕食者</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>獲物</translation>
    </message>
    <message>
        <source>its own kind</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>the colours that it follows</source>
        <translation>追いかける色</translation>
    </message>
    <message>
        <source>It looks for nothing in particular.</source>
        <translation>特に何も探していません。</translation>
    </message>
    <message>
        <source>It looks for {}.</source>
        <translation>{}を探しています。</translation>
    </message>
    <message>
        <source>Its eyes hold a target {:.1f} m away, {:.0f}° to the side and {:+.0f}° up.</source>
        <translation>目は {:.1f} m 先、横に {:.0f}°、上に {:+.0f}° の目標を捉えています。</translation>
    </message>
    <message>
        <source>Its eyes jump to something that they have glimpsed.</source>
        <translation>目はちらりと見えたものへ跳びます。</translation>
    </message>
    <message>
        <source>No receptor has such a colour.</source>
        <translation>その色を受けている受容体はありません。</translation>
    </message>
    <message>
        <source>All that has such a colour is too large, and counts as background.</source>
        <translation>その色のものはどれも大きすぎるため、背景とみなされます。</translation>
    </message>
    <message>
        <source>It finds such colours, and holds no target.</source>
        <translation>その色は見つかっていますが、目標は捉えていません。</translation>
    </message>
    <message>
        <source>{} is hidden behind {}.</source>
        <translation>{} は {} の後ろに隠れています。</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off the axis of the nearer eye, whose half-field is {:g}°.</source>
        <translation>{} は近いほうの目の軸から {:.0f}° 外れており、半視野は {:g}° です。</translation>
    </message>
    <message>
        <source>{} falls between its receptors, which are {:.0f}° apart there.</source>
        <translation>{} は受容体の間に入っています。そこでの間隔は {:.0f}° です。</translation>
    </message>
    <message>
        <source>Its search for {} passes them over: they are part of a patch of that colour {:.1f} m wide, which counts as background.</source>
        <translation>{}の探索は相手を見過ごします。相手は幅 {:.1f} m の同じ色の領域の一部で、背景とみなされます。</translation>
    </message>
    <message>
        <source>Its search for {} finds them.</source>
        <translation>{}の探索は相手を見つけています。</translation>
    </message>
    <message>
        <source>It is not attending to {} just now.</source>
        <translation>今は{}に注意を向けていません。</translation>
    </message>
    <message>
        <source>Their colour reaches it as {}, which is {:.2f} from the nearest that it knows; its tolerance is {:g}.</source>
        <translation>相手の色は {} として届き、知っている最も近い色との差は {:.2f} です。許容差は {:g} です。</translation>
    </message>
    <message numerus="yes">
        <source>{1} falls on {0} receptor.</source>
        <comment>{1} falls on {0} receptors.</comment>
        <translation>
            <numerusform>{1} は {0} 個の受容体に映っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against {} their contrast is {:.2f}, and it needs {:g}.</source>
        <translation>{} に対する相手のコントラストは {:.2f} で、必要なのは {:g} です。</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>Tail beats a second, at full effort.</source>
        <translation>全力時の毎秒の尾の振り数。</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>How far the front, middle and rear muscles contract in a stroke.</source>
        <translation>ひと振りで前部、中部、後部の筋肉が収縮する量。</translation>
    </message>
    <message>
        <source>Phase lags</source>
        <translation>位相の遅れ</translation>
    </message>
    <message>
        <source>How far the middle muscles lag behind the front ones, and the rear behind the middle.</source>
        <translation>中部の筋肉が前部より、後部が中部よりどれだけ遅れるか。</translation>
    </message>
    <message>
        <source>Speed reached</source>
        <translation>到達速度</translation>
    </message>
    <message>
        <source>Body lengths a second at full effort, as measured in learning.</source>
        <translation>学習で測定した、全力時の毎秒の体長数。</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>曲げ</translation>
    </message>
    <message>
        <source>How far the front, middle and rear muscles contract in a full turn.</source>
        <translation>最大の旋回で前部、中部、後部の筋肉が収縮する量。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>ゲイン</translation>
    </message>
    <message>
        <source>The share of a full turn for each radian that it is off course.</source>
        <translation>進路のずれ1ラジアンあたりの、最大旋回に対する割合。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>How far ahead it allows for the turn under way.</source>
        <translation>進行中の旋回をどれだけ先まで見込むか。</translation>
    </message>
    <message>
        <source>Stroke kept</source>
        <translation>残す振り</translation>
    </message>
    <message>
        <source>The share of its stroke that it keeps in a full turn.</source>
        <translation>最大の旋回中にも保つ尾の振りの割合。</translation>
    </message>
    <message>
        <source>Body width</source>
        <translation>体幅</translation>
    </message>
    <message>
        <source>From side to side, as a share of its length.</source>
        <translation>体長に対する左右の幅の割合。</translation>
    </message>
    <message>
        <source>Body depth</source>
        <translation>体高</translation>
    </message>
    <message>
        <source>From back to belly, as a share of its length.</source>
        <translation>体長に対する背から腹までの割合。</translation>
    </message>
    <message>
        <source>Tail fin</source>
        <translation>尾びれ</translation>
    </message>
    <message>
        <source>The height of the tail fin, as a share of its length.</source>
        <translation>体長に対する尾びれの高さの割合。</translation>
    </message>
    <message>
        <source>Pectoral fins</source>
        <translation>胸びれ</translation>
    </message>
    <message>
        <source>Their area, as a share of its length squared. They pitch and brake it.</source>
        <translation>体長の2乗に対する面積の割合。体を上下に傾け、減速させます。</translation>
    </message>
    <message>
        <source>A softer body gives way more to the water.</source>
        <translation>柔らかい体ほど水に押されてたわみます。</translation>
    </message>
    <message>
        <source>Contraction</source>
        <translation>収縮率</translation>
    </message>
    <message>
        <source>The share of its length by which a muscle can shorten. 0 is slack.</source>
        <translation>筋肉が縮められる長さの割合。0 では弛緩したままです。</translation>
    </message>
    <message>
        <source>Picks its first random stroke, and the trials of learning.</source>
        <translation>最初のランダムな泳ぎ方と学習の試行を決めます。</translation>
    </message>
    <message>
        <source>Swim controller</source>
        <translation>遊泳制御器</translation>
    </message>
    <message>
        <source>Learning sets it. With none, the fish has its first random stroke.</source>
        <translation>学習で設定されます。ない場合は最初のランダムな泳ぎ方になります。</translation>
    </message>
    <message>
        <source>Turn controller</source>
        <translation>旋回制御器</translation>
    </message>
    <message>
        <source>Learning sets it. With none, the fish turns as chance has it.</source>
        <translation>学習で設定されます。ない場合の曲がり方は偶然任せです。</translation>
    </message>
    <message>
        <source>its muscles are slack, so it cannot learn; raise its contraction</source>
        <translation>筋肉が弛緩しているため学習できません。収縮率を上げてください</translation>
    </message>
    <message>
        <source>learning was stopped</source>
        <translation>学習は停止されました</translation>
    </message>
    <message>
        <source>Swimming muscles</source>
        <translation>遊泳筋</translation>
    </message>
    <message>
        <source>A body of masses and springs, which moves only because water pushes back on it.</source>
        <translation>質点とばねでできた体で、水に押し返されることだけで進みます。</translation>
    </message>
    <message>
        <source>Retinas</source>
        <translation>網膜</translation>
    </message>
    <message>
        <source>Two eyes that turn, and find things by their colours.</source>
        <translation>向きを変え、色でものを見つける2つの目。</translation>
    </message>
    <message>
        <source>Hunger, fear and the urge to mate choose what it does.</source>
        <translation>空腹、恐怖、繁殖欲が行動を決めます。</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>水族館</translation>
    </message>
    <message>
        <source>Fish that swim by muscle and see with their own eyes. Select one in play, and open the Fish panel.</source>
        <translation>筋肉で泳ぎ、自分の目で見る魚。プレイ中に1匹を選択し、魚パネルを開いてください。</translation>
    </message>
    <message>
        <source>Dances once three observers are watching.</source>
        <translation>3人が見ていると踊ります。</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <translation>日よけ帽</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>シルクハット</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>キャップ</translation>
    </message>
    <message>
        <source>Backpack</source>
        <translation>リュックサック</translation>
    </message>
    <message>
        <source>Briefcase</source>
        <translation>書類かばん</translation>
    </message>
    <message>
        <source>Shopping bag</source>
        <translation>買い物袋</translation>
    </message>
    <message>
        <source>Busker</source>
        <translation>大道芸人</translation>
    </message>
    <message>
        <source>Benches</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>They are %L1 m tall. To change that, double-click one and set its Height.</source>
        <translation>高さは %L1 m です。変更するには、1体をダブルクリックして「高さ」を設定してください。</translation>
    </message>
    <message>
        <source>use Give To</source>
        <translation>「渡す」を使用</translation>
    </message>
    <message>
        <source>An accessory. Select it, and give it to a species.</source>
        <translation>アクセサリーです。選択して種に渡してください。</translation>
    </message>
    <message>
        <source>A street performer, whom passers-by stop to watch.</source>
        <translation>通行人が足を止めて見る大道芸人です。</translation>
    </message>
    <message>
        <source>People go to a place, such as a room upstairs in a house, and stay a while.</source>
        <translation>人々が家の2階の部屋などへ行き、しばらく滞在します。</translation>
    </message>
    <message>
        <source>Told by %1: %2, to %3</source>
        <translation>%1 から伝聞: %2、相手は %3</translation>
    </message>
    <message>
        <source>Who is listed</source>
        <translation>表示する対象</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Those who met a visitor</source>
        <translation>訪問者に会った住人</translation>
    </message>
    <message>
        <source>Those who saw harassment</source>
        <translation>嫌がらせを見た住人</translation>
    </message>
    <message>
        <source>Those who were told of it</source>
        <translation>話を聞いた住人</translation>
    </message>
    <message>
        <source>(see the Library)</source>
        <translation>(ライブラリを参照)</translation>
    </message>
    <message>
        <source>Read like this, %1 is %L2 × %L3 m, and %L4 m high. Its lowest floor is on the ground.</source>
        <translation>この読み方では、%1 は %L2 × %L3 m、高さ %L4 m です。最下階は地面の上にあります。</translation>
    </message>
    <message>
        <source>Drag over the seats that people may use, or over open ground for benches</source>
        <translation>使ってよい座席の上をドラッグします。空き地ならベンチが置かれます</translation>
    </message>
    <message>
        <source>Click where the busker performs</source>
        <translation>大道芸人が演じる場所をクリック</translation>
    </message>
    <message>
        <source>Click the floor that people should go to. To see indoors, choose a floor in the status bar</source>
        <translation>人々を向かわせる床をクリックします。屋内を見るには、ステータスバーで階を選びます</translation>
    </message>
    <message>
        <source>An imported model. The editor&apos;s Library has hats and bags that are ready made.</source>
        <translation>インポートしたモデルです。エディターのライブラリには既製の帽子とかばんがあります。</translation>
    </message>
    <message>
        <source>It has told {}.</source>
        <translation>{} に話しました。</translation>
    </message>
    <message>
        <source>It remembers that {}, {}.</source>
        <translation>{}ことを覚えています（{}）。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Twenty people who stroll about, many with friends, and gossip about how you treat them.</source>
        <translation>歩き回る20人です。多くは友人連れで、あなたの振る舞いをうわさします。</translation>
    </message>
    <message>
        <source>They hold hands wherever they did in the capture: %1% of the dance. To see or add holds, click Animate.</source>
        <translation>キャプチャで手をつないでいた場面で手をつなぎます（ダンスの %1%）。確認や追加をするには、「アニメーション」をクリックします。</translation>
    </message>
    <message>
        <source>All imported walks and runs, to:</source>
        <translation>インポートした歩きと走りをすべて渡す先:</translation>
    </message>
    <message>
        <source>Nobody is listed yet. Press Play, and meet someone who has Adapts on, under Temperament.</source>
        <translation>まだ誰もいません。プレイして、「気質」で「順応する」がオンの住人に会ってください。</translation>
    </message>
    <message>
        <source>The world&apos;s look is now Realistic.</source>
        <translation>ワールドの見た目は「リアル」になりました。</translation>
    </message>
    <message>
        <source>A bump by {} is remembered by {}.</source>
        <translation>{} にぶつかられたことを {} が覚えています。</translation>
    </message>
    <message>
        <source>A bump by {} was seen by {}.</source>
        <translation>{} がぶつかったのを {} が見ました。</translation>
    </message>
    <message>
        <source>Word of a bump by {} has reached {}.</source>
        <translation>{} がぶつかったという話が {} に伝わりました。</translation>
    </message>
    <message>
        <source>It has no companion to tell, and would pass this on only in a circle of talkers.</source>
        <translation>話す連れがいないため、立ち話の輪でしか伝えません。</translation>
    </message>
</context>
</TS>
