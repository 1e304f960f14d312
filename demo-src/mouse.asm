; mouse.asm: floods a maze, then sends the snake along a shortest route.
;
;   nasm -f bin mouse.asm -o mouse.com
;   MOUSE [/K] [FILE]
;
; FILE is a micromouse .MAZ, a .DMZ, MIDI Maze text, or an o---o or +---+
; drawing, of up to 32x32 cells. Without it, a small built-in maze is solved.
; The program prints "moves: N" or "moves: none". Esc skips the animation, and
; /K keeps the picture on the screen at the end.
;
; Every format is read into one grid of tiles. Counting from 0 at the top left,
; a tile is a cell if its row and column are both odd, a post if both are even,
; and else a wall. So a cell's walls are one tile away and its neighbours two.

        cpu 286
        org 100h

WIDTH   equ 320                 ; pixels in a row
CELLS   equ 32                  ; the most cells on a side
SPAN    equ 2*CELLS+1           ; the most tiles on a side
ROW     equ 80                  ; bytes from one row of tiles to the next
BUFFER  equ 20000               ; the longest file
DRY     equ 0FFFFh              ; the level of a cell that is not flooded yet
SLOTS   equ 64                  ; size of the ring: must be a power of two
EMPTY   equ 0FFFFh              ; marks a slot that holds no position
LABEL   equ 12*256+27           ; row and column of the result on the screen

; A tile is the colour that it is drawn in, from the standard palette.
OPEN    equ 0
WALL    equ 15                  ; white
HIDDEN  equ 13                  ; purple: an invisible wall
UNKNOWN equ 8                   ; dark grey: an unexplored wall
DOOR    equ 42                  ; orange
GOAL    equ 2                   ; green: a cell
START   equ 9                   ; blue
; These colours are set by the program.
WATER   equ 64                  ; 32 shades of blue
SNAKE   equ 128                 ; the trail, then 63 from the tail to the head

start:
        cld
        mov di, zeroed          ; DOS does not clear the memory after the file
        mov cx, zeroed_end-zeroed
        xor al, al
        rep stosb
        call load
        call parse
        call draw_maze
        call flood
        call make_result
        mov ah, 02h             ; put the cursor beside the maze
        xor bh, bh
        mov dx, LABEL
        int 10h
        cmp byte [keep], 0
        je .text_later
        call print_result       ; DOS writes on the picture, which stays
        call walk
        jmp .exit
.text_later:
        call draw_result
        call walk
        mov cx, 210             ; three seconds to look at the route
.linger:
        call next_frame
        loop .linger
        mov ax, 0003h           ; back to 80x25 text
        int 10h
        call print_result
.exit:
        mov ax, 4C00h           ; exit with code 0
        int 21h

; Prints the message at DX and exits with code 2.
fail:
        mov ah, 09h
        int 21h
        mov ax, 4C02h
        int 21h

; ---- Load the file ----------------------------------------------------------

; Returns SI = the maze's bytes and CX = their number.
load:
        mov si, 81h             ; the command tail, which ends with a CR
        xor dx, dx              ; DX = the file's name, once there is one
.word:
        lodsb
        cmp al, ' '
        je .word
        cmp al, 13
        je .open
        cmp al, '/'
        jne .name
        mov [keep], al          ; /K is the only switch
        jmp .letter
.name:
        lea dx, [si-1]
.letter:
        lodsb
        cmp al, ' '
        ja .letter
        mov byte [si-1], 0      ; DOS wants a name to end with 0
        cmp al, 13
        jne .word
.open:
        mov si, built_in
        mov cx, built_in_end-built_in
        test dx, dx
        jz .done
        mov ax, 3D00h           ; open for reading; AX = the handle
        int 21h
        mov dx, cannot_read
        jc fail
        mov bx, ax
        mov dx, file
        mov cx, BUFFER
        mov ah, 3Fh             ; read; AX = the number of bytes
        int 21h
        mov dx, cannot_read
        jc fail
        mov cx, ax
        mov ah, 3Eh             ; close
        int 21h
        cmp cx, BUFFER
        je not_a_maze
        mov si, file
.done:
        ret

not_a_maze:
        mov dx, bad_maze
        jmp fail

; ---- Turn it into tiles -----------------------------------------------------

; Takes SI and CX from load. Sets tiles, columns, rows, origin and the goals.
parse:
        mov bx, cx
        mov byte [bx+si], 1Ah   ; DOS's end-of-file mark ends all text
        and bl, 0FEh            ; the file may have had one already
        mov dl, 16
        cmp bx, 16*16
        je .either
        mov dl, 32
        cmp bx, 32*32
        jne parse_text
.either:                        ; text has several line feeds and no byte
        xor cx, cx              ; under 9; CX counts the line feeds
.byte:
        mov al, [bx+si-1]
        cmp al, 9
        jb parse_binary
        cmp al, 10
        jne .other
        inc cx
.other:
        dec bx
        jnz .byte
        cmp cx, 3
        jae parse_text

; A .MAZ has a byte for each cell, column by column from the bottom left.
; Bits 0 to 3 are its north, east, south and west walls. DL = cells on a side.
parse_binary:
        xor dh, dh
        mov ax, dx
        add ax, ax
        inc ax
        mov [columns], ax
        mov [rows], ax
        call bottom_left
        mov dh, dl              ; DH = the columns that are left
.column:
        push di
        xor cx, cx
        mov cl, dl
.cell:
        lodsb
        xor bx, bx
.side:
        mov bp, [sides+bx]
        shr al, 1
        jnc .next_side
        mov byte [tiles+bp+di], WALL
.next_side:
        add bx, 2
        cmp bx, 8
        jne .side
        sub di, 2*ROW
        loop .cell
        pop di
        add di, 2
        dec dh
        jnz .column

; Unless they are marked, a micromouse starts at the bottom left, and its goals
; are in the middle rows and columns.
micromouse_ends:
        cmp word [origin], 0
        jne .goals
        call bottom_left
        mov [origin], di
.goals:
        cmp byte [has_goal], 0
        jne .done
        mov ax, [rows]
        shr ax, 1
        imul di, ax, ROW
        mov ax, [columns]
        shr ax, 1
        add di, ax              ; DI = the middle tile: a cell, wall or post
        mov bx, -ROW-1          ; every cell that touches it is a goal
.row:
        mov byte [goals+bx+di], GOAL
        mov word [goals+bx+di+1], GOAL*101h
        add bx, ROW
        cmp bx, ROW
        jl .row
.done:
        ret

; Returns DI = the bottom left cell.
bottom_left:
        imul di, [rows], ROW
        sub di, 2*ROW-1
        ret

parse_text:
        cmp word [si], 0BBEFh   ; a UTF-8 byte-order mark
        jne .first
        add si, 3
.first:
        call skip_blanks
        mov al, [si]            ; a drawing starts with two posts, four apart
        cmp al, [si+4]
        jne parse_midi
        cmp byte [si+1], '0'    ; with no letter between them
        jae parse_midi
        cmp al, '+'
        je parse_drawing
        or al, 20h
        cmp al, 'o'
        jne parse_midi

parse_drawing:
        mov bp, 3               ; three characters make one cell or level wall
        call read_rows
        jmp micromouse_ends

; The rows follow the last line of the header that is a number. A .DMZ has
; up to four such lines: a '*', the name, the author and the size.
parse_midi:
        xor dx, dx              ; DX = where the rows begin
        mov cx, 4
.header:
        mov bl, [si]
        call skip_line
        call skip_blanks
        sub bl, '0'
        cmp bl, 9
        ja .next
        mov dx, si
.next:
        loop .header
        mov si, dx
        test si, si
        jz not_a_maze
        xor bp, bp              ; one character makes one tile
        call read_rows
        mov word [origin], ROW+1 ; from the top left to the bottom right
        call bottom_left
        add di, [columns]
        mov byte [goals+di-3], GOAL
        ret

; These two move SI on, but never past the end of the file.
skip_blanks:
        lodsb
        cmp al, 1Ah
        je step_back
        cmp al, ' '
        jbe skip_blanks
step_back:
        dec si
        ret
skip_line:
        lodsb
        cmp al, 1Ah
        je step_back
        cmp al, 13
        je step_back
        cmp al, 10
        jne skip_line
        ret

; Reads the lines from SI on as rows of tiles. BP is 3 in a drawing, else 0.
read_rows:
        xor dx, dx              ; DX = the row
.line:
        xor cx, cx              ; CX = the character in the line
.character:
        lodsb
        cmp al, 1Ah
        je .end
        cmp al, 10
        je .next_line
        cmp al, ' '
        jbe .next
        mov di, cx              ; DI = the column of tiles
        test bp, bp
        jz .put
        shr di, 2               ; every fourth character is a post or a wall,
        shl di, 1
        test cx, bp
        jz .put
        inc di                  ; and those between belong to the next tile
.put:
        call put_tile
.next:
        inc cx
        jmp .character
.next_line:
        inc dx
        test bp, bp             ; in a drawing, a blank line is a row of cells
        jnz .line
        call skip_blanks
        jmp .line
.end:
        mov ax, [columns]       ; both must be odd, and at least 3
        mov dx, [rows]
        and ax, dx
        test al, 1
        jz not_a_maze
        cmp word [columns], 3
        jb not_a_maze
        cmp dx, 3
        jb not_a_maze
        ret

; Puts what the character in AL stands for in column DI of row DX.
put_tile:
        cmp di, SPAN
        jae not_a_maze
        cmp dx, SPAN
        jae not_a_maze
        lea bx, [di+1]
        cmp bx, [columns]
        jbe .inside
        mov [columns], bx
.inside:
        mov [rows], dx
        inc word [rows]
        imul bx, dx, ROW
        add di, bx
        cmp al, '.'             ; open in MIDI Maze, but unknown in a drawing
        jne .letter
        test bp, bp
        jz .done
.letter:
        or al, 20h              ; lower case; the other signs have this bit set
        cmp al, 's'
        je .start
        cmp al, 'g'
        je .goal
        mov bx, signs-2
.search:
        add bx, 2
        cmp bx, signs_end
        je not_a_maze
        cmp al, [bx]
        jne .search
        mov al, [bx+1]
        mov [tiles+di], al
        ret
.start:
        test di, 1              ; only a cell can be the start
        jz not_a_maze
        test dl, 1
        jz not_a_maze
        mov [origin], di
        ret
.goal:
        mov byte [goals+di], GOAL
        mov [has_goal], al
.done:
        ret

; ---- Draw the maze ----------------------------------------------------------

draw_maze:
        mov ax, 0013h
        int 10h
        push 0A000h
        pop es
        call set_palette

        mov bx, [columns]       ; the longer side must fit in 199 pixels
        cmp bx, [rows]
        jae .longer
        mov bx, [rows]
.longer:
        dec bx
        mov ax, 198
        div bl
        cbw
        mov [half], ax
        mov bx, [rows]          ; centre the maze in the left 200x200 pixels
        call margin
        imul cx, bx, WIDTH
        mov bx, [columns]
        call margin
        add cx, bx
        mov [corner], cx

        xor bp, bp              ; BP = the row
.row:
        xor cx, cx              ; CX = the column
.tile:
        imul si, bp, ROW
        add si, cx
        mov al, [tiles+si]
        mov bx, cx
        and bx, bp
        test bl, 1
        jz .paint
        mov word [levels+si], DRY ; a cell; outside the maze the level stays 0
        mov al, [goals+si]
        test al, al
        jz .not_goal
        mov bx, [queue_end]     ; the flood starts at the goals
        mov [queue+bx], si
        add word [queue_end], 2
        mov word [levels+si], 1
.not_goal:
        cmp si, [origin]
        jne .paint
        mov al, START
.paint:
        test al, al
        jz .next
        call paint_tile
.next:
        inc cx
        cmp cx, [columns]
        jne .tile
        inc bp
        cmp bp, [rows]
        jne .row
        ret

; Turns BX tiles into the pixels that are left over on each side of them.
margin:
        dec bx
        mov ax, [half]
        mul bx
        mov bx, 200
        sub bx, ax
        shr bx, 1
        ret

set_palette:
        mov dx, 3C8h
        mov al, WATER
        out dx, al
        inc dx
        xor bx, bx
.water:                         ; lighter and darker again, so that waves show
        xor al, al
        out dx, al
        lea ax, [bx-16]
        test al, al
        jns .depth
        neg al
.depth:
        out dx, al
        add al, 12
        out dx, al
        inc bx
        cmp bl, 32
        jne .water
        dec dx
        mov al, SNAKE
        out dx, al
        inc dx
        xor bx, bx
.snake:                         ; from a red trail to a yellow head
        mov al, bl
        shr al, 2
        add al, 48
        out dx, al
        mov al, bl
        out dx, al
        xor al, 63
        shr al, 2
        out dx, al
        inc bx
        cmp bl, SLOTS
        jne .snake
        ret

; Returns DI = the middle pixel of tile SI. BL and BH get its column and row.
locate:
        push ax
        mov ax, si
        mov bl, ROW
        div bl
        mov bh, al
        mov bl, ah
        mul byte [half]
        imul di, ax, WIDTH
        mov al, bl
        mul byte [half]
        add di, ax
        add di, [corner]
        pop ax
        ret

; Fills tile SI with colour AL. A wall is one pixel thick. It takes in its
; posts, which a .MAZ does not have; a cell takes all the rest.
paint_tile:
        pusha
        call locate
        mov cx, [half]          ; CX and DX = its reach across and down
        mov dx, cx
        test bl, 1
        jnz .wide
        xor cx, cx
.wide:
        test bh, 1
        jnz .high
        xor dx, dx
.high:
        and bl, bh
        test bl, 1
        jz .fill
        dec cx
        dec dx
.fill:
        call paint_box
        popa
        ret

; Fills the box that reaches CX pixels left and right of DI, and DX up and
; down, with colour AL. Changes CX, DX, BP and DI.
paint_box:
        imul bp, dx, WIDTH
        sub di, bp
        sub di, cx
        mov bp, cx
        add dx, dx
.row:
        mov cx, bp
        add cx, cx
        inc cx
        push di
        rep stosb
        pop di
        add di, WIDTH
        dec dx
        jns .row
        ret

; ---- Flood it ---------------------------------------------------------------
;
; A goal has level 1, its neighbours 2, and so on. The queue has the cells in
; the order in which they got wet, so each is reached by a shortest way.

flood:
        xor bp, bp              ; BP = the next entry of the queue
        mov dx, 1               ; DX = the level that is spreading
.cell:
        cmp bp, [queue_end]
        je .done
        mov cx, [queue+bp]
        add bp, 2
        mov si, cx
        cmp dx, [levels+si]
        je .spread
        inc dx
        call next_frame         ; one wave for each frame
.spread:
        xor bx, bx
.side:
        mov si, cx
        call cross
        jne .next_side
        cmp word [levels+si], DRY
        jne .next_side
        mov ax, dx
        inc ax
        mov [levels+si], ax
        mov di, [queue_end]
        mov [queue+di], si
        add word [queue_end], 2
        cmp si, [origin]
        je .next_side
        and al, 31
        add al, WATER
        call paint_tile
.next_side:
        add bx, 2
        cmp bx, 8
        jne .side
        jmp .cell
.done:
        ret

; Moves SI from a cell to its neighbour on side BX (0, 2, 4 or 6). Sets the
; zero flag if the way is free.
cross:
        add si, [sides+bx]
        mov al, [tiles+si]
        add si, [sides+bx]
        cmp al, OPEN
        je .done
        cmp al, DOOR
.done:
        ret

; ---- Say how far it is ------------------------------------------------------

make_result:
        mov si, [origin]
        mov ax, [levels+si]
        cmp ax, DRY
        je .done                ; "none" is there already
        dec ax
        mov di, result.number
        mov bx, 10
        xor cx, cx
.divide:                        ; the digits come last first, so stack them
        xor dx, dx
        div bx
        push dx
        inc cx
        test ax, ax
        jnz .divide
.digit:
        pop ax
        add al, '0'
        mov [di], al
        inc di
        loop .digit
        mov word [di], 0A0Dh
        mov byte [di+2], '$'
.done:
        ret

print_result:
        mov dx, result
        mov ah, 09h             ; print up to the '$'
        int 21h
        ret

; The same on the screen only, so that a redirected output gets it just once.
draw_result:
        mov si, result
        lodsb
.letter:
        mov ah, 0Eh             ; the BIOS draws character AL in colour BL
        mov bx, WALL
        int 10h
        lodsb
        cmp al, 13
        jne .letter
        ret

; ---- Walk downhill ----------------------------------------------------------
;
; The body is a ring buffer of the head's last positions, as in snake.asm.
;
; ring define snake body 64 2 cursor next_slot live 63 empty 0xFFFF

walk:
        mov si, [origin]
        cmp word [levels+si], DRY
        je .done
        call locate             ; DI = the head's pixel
        xor bx, bx              ; BX = the side that it is heading for
.cell:
        mov dx, [levels+si]
        dec dx                  ; DX = the level of a cell nearer the goal
        jz .done
        mov cx, si
.look:
        call cross
        jne .turn
        cmp dx, [levels+si]
        je .go
.turn:
        mov si, cx
        add bx, 2
        and bx, 7
        jmp .look
.go:
        mov cx, [half]
.frame:                         ; two pixels for each frame
        call next_frame
        call crawl
        call crawl
        call paint_snake
        loop .frame
        jmp .cell
.done:
        ret

; Moves the head at DI one pixel towards side BX, and remembers it.
crawl:
        add di, [moves+bx]
        mov bp, [next_slot]
        mov [body+bp], di       ; the head replaces the oldest position
        add bp, 2
        and bp, SLOTS*2-1
        mov [next_slot], bp
        ret

; Paints every slot as a block of 3x3 pixels, oldest first. The two oldest get
; the first colour, which stays behind as the trail.
paint_snake:
        pusha
        mov bx, [next_slot]
        mov si, SNAKE-1         ; SI = the slot's colour
.slot:
        mov di, [body+bx]
        cmp di, EMPTY
        je .next
        mov ax, si
        cmp al, SNAKE
        jae .paint
        inc ax
.paint:
        mov cx, 1
        mov dx, cx
        call paint_box
.next:
        add bx, 2
        and bx, SLOTS*2-1
        inc si
        cmp bx, [next_slot]
        jne .slot
        popa
        ret

; Waits for the vertical retrace, unless Esc has been pressed.
next_frame:
        pusha
        cmp byte [hurry], 27
        je .done
        mov ah, 01h             ; is there a key?
        int 16h
        jz .wait
        mov ah, 00h             ; take it
        int 16h
        mov [hurry], al
.wait:
        mov dx, 3DAh
.in_retrace:
        in al, dx
        test al, 8
        jnz .in_retrace
.in_frame:
        in al, dx
        test al, 8
        jz .in_frame
.done:
        popa
        ret

; ---- Data -------------------------------------------------------------------

sides:  dw -ROW, 1, ROW, -1     ; north, east, south and west, in tiles
moves:  dw -WIDTH, 1, WIDTH, -1 ; and in pixels

signs:  db 'x', WALL, '-', WALL, '|', WALL, 'o', WALL, '+', WALL
        db 'd', DOOR, 'i', HIDDEN, '.', UNKNOWN, '*', OPEN
signs_end:

result: db 'moves: '
.number: db 'none', 13, 10, '$'
cannot_read: db 'mouse: cannot read that file', 13, 10, '$'
bad_maze: db 'mouse: that is not a maze of up to 32x32 cells', 13, 10, '$'

body:   times SLOTS dw EMPTY    ; positions y*320+x

built_in:
        db 'o---o---o---o---o---o---o---o---o', 10
        db '|           |                   |', 10
        db 'o   o---o   o   o---o---o---o   o', 10
        db '|   |       |   |           |   |', 10
        db 'o   o   o---o   o   o---o   o   o', 10
        db '|   |           |       |       |', 10
        db 'o   o---o---o---o---o   o---o---o', 10
        db '|       |   | G   G |           |', 10
        db 'o---o   o   o   o   o---o---o   o', 10
        db '|       |   | G   G |       |   |', 10
        db 'o   o---o   o   o---o   o   o   o', 10
        db '|   |       |   |       |       |', 10
        db 'o   o   o---o   o   o---o---o   o', 10
        db '|       |       |       |       |', 10
        db 'o   o---o   o---o---o   o   o---o', 10
        db '| S |                   |       |', 10
        db 'o---o---o---o---o---o---o---o---o', 10
built_in_end:
        db 0                    ; room for the end-of-file mark

        section .bss

zeroed:
next_slot: resw 1               ; byte offset in body of the slot written next
columns:   resw 1               ; of tiles
rows:      resw 1
origin:    resw 1               ; the start's tile
half:      resw 1               ; pixels from one tile to the next
corner:    resw 1               ; the pixel of the top left post
queue_end: resw 1
has_goal:  resb 1
keep:      resb 1               ; not 0 after /K
hurry:     resb 1               ; the last key
tiles:     resb ROW*SPAN
goals:     resb ROW*SPAN        ; GOAL where a cell is one
           resb 2*ROW           ; a gap in the outer wall leads here
levels:    resb ROW*(SPAN+2)    ; a word at the offset of each cell's tile
zeroed_end:
queue:     resw CELLS*CELLS
file:      resb BUFFER+4
