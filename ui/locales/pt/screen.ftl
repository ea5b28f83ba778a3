### The big screen: the host's link, and what the page says besides the games' own sentences. Portuguese, model-written.

button-big-screen = Telão
button-replace-link = Trocar o link
screen-link =
    <h3>📺 O telão</h3>
    { $link }
    Abra, ligue o som e compartilhe essa janela ou aba com o áudio, ou ponha numa TV. É só para assistir: todos continuam jogando aqui.
screen-local = 💻 Este link só abre no computador em que o bot funciona. Para mudar isso, quem administra o bot pode usar <code>partydice setup</code>.
screen-private = <small>Quem tiver o link vê o que este canal vê do jogo, e nenhum segredo. Ele deixa de funcionar uma hora depois do jogo. Depois de <b>Jogar de novo</b>, mostra o novo jogo.</small>
screen-replace-sure = Trocar o link? O antigo deixa de funcionar, inclusive nos telões abertos agora.
screen-replaced = ✅ O link antigo não funciona mais.
screen-no-link = Este jogo acabou e não tem link para o telão. Depois de <b>Jogar de novo</b>, o link passa para o novo jogo: aperte <b>Organizar</b> lá.
screen-port-busy = Não consigo abrir o telão: outro programa está usando a porta { $port } no meu computador. Feche-o e tente de novo, ou peça a quem administra o bot que defina <code>WEB_PORT</code>. O jogo continua sem o telão.
screen-cannot-listen = Não consigo abrir o telão na porta { $port }. Peça a quem administra o bot que verifique <code>WEB_HOST</code> e <code>WEB_PORT</code> com <code>partydice doctor</code>. O jogo continua sem o telão.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = A conexão caiu. Reconectando…
screen-full = Há telões demais abertos. Esperando um deles fechar…
screen-dead = Este link não funciona. Ele pode ter sido trocado, ou o jogo já acabou. A organização pode obter um novo.
screen-may-sleep = Esta tela pode se apagar. Para mantê-la ligada, desative a suspensão e a proteção de tela nas configurações do aparelho.
screen-sound-on = Ligar o som
screen-sound-off = Desligar o som
screen-fullscreen = Tela cheia
screen-next = depois
screen-away = ausente
screen-stolen = Roubado!

## Scenes

screen-join = Para entrar, aperte <b>Participar</b> no Discord
screen-join-in = Vá a <b>#{ $channel }</b> no Discord e aperte <b>Participar</b>
screen-roll-call = Chamada! Aperte <b>Estou aqui</b> no Discord
screen-missing = ainda não chegou
screen-santas-secret = Cada pessoa já sabe quem vai presentear. Quem tirou você é segredo.
screen-santas-until-reveal = Cada pessoa já sabe quem vai presentear. Quem tirou você é segredo até a revelação.
screen-santas-revealed = Acabou o segredo: o canal mostra quem tirou quem.
screen-santas-thanks = Obrigado por participar!
screen-up-roll = Lance o dado, <b>{ $name }</b>!
screen-up-pick = <b>{ $name }</b> está escolhendo um pacote…
screen-up-swap = O que <b>{ $name }</b> vai trocar?
screen-up-take = De quem <b>{ $name }</b> vai roubar?
screen-up-give = Quem vai ganhar um presente de <b>{ $name }</b>?
screen-up-matchmake = Quem <b>{ $name }</b> vai mandar trocar?
screen-up-hand_over = Quem fica com o presente que sobra de <b>{ $name }</b>?
screen-up-several = É com vocês: <b>{ $names }</b>
screen-up-wish = Faça um desejo, <b>{ $name }</b>!
screen-up-lay = Devolva um desejo, <b>{ $name }</b>
screen-show = O show
screen-show-soon = Todos têm um presente. <b>O que há dentro?</b>
screen-thanks = Cada pessoa tem exatamente um presente. <b>Obrigado por jogar!</b>
screen-heats = As eliminatórias
screen-heats-decided = Decididas: <b>{ $number } de { $total }</b>
screen-final = A final
screen-champion = { $name } vence o torneio!
screen-scan = Sem Discord? Aponte a câmera e entre
