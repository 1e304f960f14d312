; Recursion: a Sierpinski carpet, with its arguments saved by PUSHA.
; expect: 0F3B
%define FRAMES 40000
%include "frame.inc"
frame:  mov bx, 81
        mov ax, bp
        and ax, 15
        imul di, ax, 3
square: cmp bx, 1
        jbe .plot
        pusha
        imul ax, bx, 86         ; a third of the side
        movzx bx, ah
        imul dx, bx, 320
        mov si, 3
.row:   call square
        add di, bx
        cmp si, 2
        je .hole
        call square
.hole:  add di, bx
        call square
        sub di, bx
        sub di, bx
        add di, dx
        dec si
        jnz .row
        popa
        ret
.plot:  add [es:di], bp
        ret
